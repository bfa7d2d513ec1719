"""The pages that only a device has."""

import tempfile
from contextlib import chdir
from http import HTTPStatus
from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.files.uploadedfile import UploadedFile
from django.core.management.base import CommandError
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from asylum.backup_view import backup_as_download
from asylum.database.restoring import restore
from asylum.offline.kept_files import REPLACED, path_of
from companion.tables.notices import Notice
from companion.tables.views.pages import leave_good_news


def needs_a_server(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/needs_a_server.html", status=HTTPStatus.NOT_FOUND)


def own_link(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(path)


@require_http_methods(["GET", "HEAD", "POST"])
def backups(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _backups_page(request)
    if not (uploads := request.FILES.getlist("file")):
        return _backups_page(
            request, Notice(_("No file was chosen"), _("Choose a file that this app saved."))
        )
    try:
        _restore(uploads[0])
    except CommandError as error:
        return _backups_page(request, Notice(_("This backup cannot be restored"), str(error)))
    leave_good_news(request, _("The backup is restored"))
    return redirect("home")


@require_safe
def download_backup(request: HttpRequest) -> HttpResponseBase:
    return backup_as_download()


@require_safe
def download_replaced(request: HttpRequest) -> HttpResponseBase:
    if not path_of(REPLACED).exists():
        raise Http404
    return FileResponse(path_of(REPLACED).open("rb"), as_attachment=True, filename=f"asylum-{REPLACED}")


def _backups_page(request: HttpRequest, fault: Notice | None = None) -> HttpResponse:
    context = {"notice": fault, "has_replaced": path_of(REPLACED).exists()}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if fault else HTTPStatus.OK
    return render(request, "offline/backups.html", context, status=status)


def _restore(upload: "UploadedFile[bytes]") -> None:
    # From its own folder, a refusal names the file just as its owner knows it.
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER) as folder, chdir(folder):
        backup = Path(str(upload.name))
        backup.write_bytes(upload.read())
        Path(str(restore(backup))).replace(path_of(REPLACED))
    ContentType.objects.clear_cache()
