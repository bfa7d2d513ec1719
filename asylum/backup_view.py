"""The owner's download of a backup."""

import shutil
import tempfile
from http import HTTPStatus
from typing import IO

from django.conf import settings
from django.core.management.base import CommandError
from django.http import FileResponse, Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from asylum.database import files
from asylum.database.backing_up import back_up
from companion.tables import joining
from companion.tables.notices import Notice
from companion.tables.views.refusing import refusal_page


@require_safe
@never_cache
def download_backup(request: HttpRequest, key: str) -> HttpResponseBase:
    if not joining.is_owner_key(key):
        raise Http404
    return backup_as_download()


def backup_as_download() -> HttpResponseBase:
    name = f"asylum-{timezone.now():%Y-%m-%d}.sqlite3"
    try:
        return FileResponse(_nameless_backup(), as_attachment=True, filename=name)
    except (CommandError, OSError) as error:
        return refusal_page(Notice(_("No backup was made"), str(error)), HTTPStatus.SERVICE_UNAVAILABLE)


def _nameless_backup() -> IO[bytes]:
    """A file that is gone once it is closed, even if the download is broken off."""
    nameless = tempfile.TemporaryFile(dir=settings.DATA_FOLDER)  # noqa: SIM115
    with files.draft_in(settings.DATA_FOLDER) as path:
        back_up(path)
        with path.open("rb") as backup:
            shutil.copyfileobj(backup, nameless)
    nameless.seek(0)
    return nameless
