"""Handing a file to the browser."""

from collections.abc import Callable

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from companion.spreadsheets import FileFormat


def download(data: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})


def download_sheet(write: Callable[[FileFormat], bytes], stem: str, ending: str) -> HttpResponse:
    try:
        file_format = FileFormat(ending)
    except ValueError as error:
        raise Http404 from error
    return download(write(file_format), f"{stem}.{ending}", file_format.content_type)
