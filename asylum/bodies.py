"""How large a request may be, and receiving it without holding one of Django's few threads."""

from __future__ import annotations

import asyncio
import weakref
from tempfile import SpooledTemporaryFile
from typing import IO, TYPE_CHECKING

from django.conf import settings
from django.urls import reverse

from companion.boxes.sealed import FOR_THE_ADMIN
from companion.spreadsheets import limits
from companion.tables import transfer

if TYPE_CHECKING:  # streams cannot be imported in a browser
    from companion.tables.live.stream import Receive, Scope

MEGABYTE = 1024 * 1024
LARGEST_FORM = 1 * MEGABYTE
LARGEST_UPLOAD = 12 * MEGABYTE
SECONDS_OF_SILENCE = 60


def largest_content(content_type: str, path: str) -> int:
    """The limit that people are told of: that of the form, or of the file in it."""
    if not content_type.startswith("multipart/form-data"):
        return LARGEST_FORM
    if path == reverse("admin:boxes_box_import"):  # less than anyone may send to "asylum:open"
        return FOR_THE_ADMIN.file_bytes
    return transfer.MOST_BYTES if path in map(reverse, settings.LARGE_UPLOADS) else limits.MAX_BYTES


def largest_body(content_type: str, path: str = "") -> int:
    """An upload may be above its file's limit, so that the file is refused on its own page."""
    content = largest_content(content_type, path)
    return content if content == LARGEST_FORM else max(LARGEST_UPLOAD, content + LARGEST_FORM)


def declared_length(content_length: str) -> int:
    """Django reads no more than is declared."""
    return int(content_length) if content_length.isdecimal() else 0


async def received_in_advance(scope: Scope, receive: Receive) -> Receive | None:
    """A `receive` that never waits for the sender, or None if the sender has gone or fallen silent."""
    headers = dict(scope["headers"])
    length = declared_length(headers.get(b"content-length", b"").decode("latin-1"))
    if not 0 < length <= largest_body(headers.get(b"content-type", b"").decode("latin-1"), scope["path"]):
        return receive  # Django will not read it
    body = SpooledTemporaryFile(LARGEST_FORM)  # noqa: SIM115  (an upload waits on the disk, not in memory)

    async def replay() -> Scope:
        chunk = body.read(LARGEST_FORM)
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    weakref.finalize(replay, body.close)
    return replay if await _receive_into(body, length, receive) else None


async def _receive_into(body: IO[bytes], length: int, receive: Receive) -> bool:
    while body.tell() < length:
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                message = await receive()
        except TimeoutError:
            return False
        if message["type"] == "http.disconnect":
            return False
        body.write(message["body"])
        if not message.get("more_body"):
            break
    body.seek(0)
    return True
