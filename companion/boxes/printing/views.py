from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from companion.boxes.models import Box
from companion.contents.admin.pages import admin_page


@require_safe
def set_up(request: HttpRequest, box_id: int) -> HttpResponse:
    box = get_object_or_404(Box, pk=box_id)
    return admin_page(request, "kit/set_up.html", _("Print and play"), subtitle=box.name)
