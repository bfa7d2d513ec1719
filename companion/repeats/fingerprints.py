"""Telling a repeat from a new request: the same browser sends the same values to the same address."""

import hashlib
import json
from collections.abc import Mapping

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest


def fingerprint(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    """The values include the form's random key, so no password can be guessed from the result."""
    sender = [cookies.get(name, "") for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)]
    files = [(field, list(map(_file_digest, uploads))) for field, uploads in request.FILES.lists()]
    return digest([sender, request.get_full_path(), sorted(request.POST.lists()), sorted(files)])


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _file_digest(upload: "UploadedFile[bytes]") -> str:
    content = hashlib.sha256()
    for chunk in upload.chunks():
        content.update(chunk)
    upload.seek(0)
    return digest([upload.name, content.hexdigest()])
