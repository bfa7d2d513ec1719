from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from companion.boxes import sealed
from companion.boxes.files import dump_box, empty_template, export_box
from companion.boxes.models import Box
from companion.boxes.pictures.uses import unused_pictures
from companion.boxes.whole import load_whole
from companion.contents.admin.downloads import download, download_sheet
from companion.contents.admin.pages import admin_page
from companion.spreadsheets import FileRefusal


@require_http_methods(["GET", "HEAD", "POST"])
def export(request: HttpRequest, box_id: int) -> HttpResponse:
    """A file holds every face, so it takes a button to get one: no link leads to it."""
    box = get_object_or_404(Box, pk=box_id)
    if request.method != "POST":
        return _page(request, box)
    try:
        return _file(box, request.POST.get("format", ""))
    except FileRefusal as refusal:
        return _page(request, box, refusal)


def _file(box: Box, ending: str) -> HttpResponse:
    if ending == sealed.ENDING:
        return download(sealed.seal(load_whole(box)), f"{box.slug}.{ending}", sealed.CONTENT_TYPE)
    if ending == "json":
        return download(dump_box(box.slug), f"{box.slug}.json", "application/json")
    return download_sheet(partial(export_box, box.slug), box.slug, ending)


def _page(request: HttpRequest, box: Box, refusal: FileRefusal | None = None) -> HttpResponse:
    context = {"box": box, "refusal": refusal, "has_unused_pictures": unused_pictures(box).exists()}
    return admin_page(request, "boxes/export.html", _("Share this box"), subtitle=box.name, **context)


@require_safe
def template(request: HttpRequest, ending: str) -> HttpResponse:
    return download_sheet(empty_template, "box-template", ending)
