"""The pages that only a device has."""

from http import HTTPStatus
from typing import IO

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from asylum.backup_view import backup_as_download
from asylum.offline.kept_files import REPLACED, path_of
from asylum.offline.restoring import Unfit, restore, would_keep_the_present
from companion.tables.models import Table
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
    if _must_ask() and "confirm" not in request.POST:
        return _backups_page(request, Notice(_("Tick the box to replace what is on this device")))
    return _restore(request, uploads[0], str(uploads[0].name), keep_the_present=would_keep_the_present())


@require_POST
def put_back(request: HttpRequest) -> HttpResponse:
    with _replaced() as replaced:
        return _restore(request, replaced, REPLACED, keep_the_present=True)


@require_safe
def download_backup(request: HttpRequest) -> HttpResponseBase:
    return backup_as_download()


@require_safe
def download_replaced(request: HttpRequest) -> HttpResponseBase:
    return FileResponse(_replaced(), as_attachment=True, filename=f"asylum-{REPLACED}")


def _replaced() -> IO[bytes]:
    if not path_of(REPLACED).exists():
        raise Http404
    return path_of(REPLACED).open("rb")


def _must_ask() -> bool:
    return Table.objects.exists() or path_of(REPLACED).exists()


def _restore(request: HttpRequest, backup: IO[bytes], name: str, *, keep_the_present: bool) -> HttpResponse:
    try:
        restore(backup, name, keep_the_present=keep_the_present)
    except Unfit as error:
        return _backups_page(request, Notice(_("This backup cannot be restored"), str(error)))
    detail = _("Games in it: %(count)d. To go back, open Backup.") % {"count": Table.objects.count()}
    leave_good_news(request, _("The backup is restored"), detail)
    return redirect("home")


def _backups_page(request: HttpRequest, fault: Notice | None = None) -> HttpResponse:
    context = {
        "notice": fault,
        "games": Table.objects.count(),
        "has_replaced": path_of(REPLACED).exists(),
        "keeps_the_present": would_keep_the_present(),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if fault else HTTPStatus.OK
    return render(request, "offline/backups.html", context, status=status)
