from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from companion.boxes.checking import check_box
from companion.boxes.models import Box
from companion.boxes.overview import overview
from companion.contents.admin import spoilers
from companion.contents.admin.pages import admin_page


@require_safe
def check(request: HttpRequest, box_id: int) -> HttpResponse:
    box = get_object_or_404(Box, pk=box_id)
    return admin_page(
        request,
        "boxes/check.html",
        _("Check this box"),
        subtitle=box.name,
        checkup=check_box(box),
        overview=overview(box),
        spoilers=spoilers.asked_for(request),
    )
