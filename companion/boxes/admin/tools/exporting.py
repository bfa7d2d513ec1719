from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from companion.boxes.admin.pages import admin_page
from companion.boxes.files import FileFormat, dump_box, empty_template, export_box
from companion.boxes.models import Box


@require_http_methods(["GET", "HEAD", "POST"])
def export(request: HttpRequest, box_id: int) -> HttpResponse:
    """A file holds every face, so it takes a button to get one: no link leads to it."""
    box = get_object_or_404(Box, pk=box_id)
    if request.method != "POST":
        return admin_page(request, "boxes/export.html", _("Export this box"), subtitle=box.name)
    ending = request.POST.get("format", "")
    if ending == "json":
        return _download(dump_box(box.slug), f"{box.slug}.json", "application/json")
    file_format = _format(ending)
    return _download(export_box(box.slug, file_format), f"{box.slug}.{ending}", file_format.content_type)


@require_safe
def template(request: HttpRequest, ending: str) -> HttpResponse:
    file_format = _format(ending)
    return _download(empty_template(file_format), f"box-template.{ending}", file_format.content_type)


def _format(ending: str) -> FileFormat:
    try:
        return FileFormat(ending)
    except ValueError as error:
        raise Http404 from error


def _download(data: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})
