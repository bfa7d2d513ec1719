from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from companion.boxes.authorship import is_author, may_see_faces
from companion.boxes.models import Box
from companion.boxes.printing.choices import ChoicesForm
from companion.boxes.printing.kit import Kit, gather
from companion.contents.admin.pages import admin_page


@require_safe
def set_up(request: HttpRequest, box_id: int) -> HttpResponse:
    box = get_object_or_404(Box, pk=box_id)
    whole_kit = gather(box)
    chosen = request.GET if "paper" in request.GET else None
    return _choices_page(request, box, whole_kit, ChoicesForm(whole_kit, chosen))


@require_safe
def kit(request: HttpRequest, box_id: int, *, unseen: bool = False) -> HttpResponse:
    """With `unseen`, the faces reach the printer but not the screen."""
    box = get_object_or_404(Box, pk=box_id)
    whole_kit = gather(box)
    form = ChoicesForm(whole_kit, request.GET)
    if not form.is_valid() or (form.asks_for_faces and not may_see_faces(request, box)):
        return _choices_page(request, box, whole_kit, form)
    return admin_page(
        request,
        "kit/kit.html",
        _("Print and play"),
        subtitle=box.name,
        box=box,
        kit=whole_kit,
        parts=form.chosen_parts,
        chosen=form.cleaned_data,
        unseen=unseen,
    )


def _choices_page(request: HttpRequest, box: Box, whole_kit: Kit, form: ChoicesForm) -> HttpResponse:
    return admin_page(
        request,
        "kit/set_up.html",
        _("Print and play"),
        subtitle=box.name,
        box=box,
        kit=whole_kit,
        form=form,
        is_author=is_author(request, box),
    )
