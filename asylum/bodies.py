"""How large a request may be, and receiving it without holding one of Django's few threads."""

import asyncio

from companion.tables.live.stream import Receive, Scope

MEGABYTE = 1024 * 1024
LARGEST_FORM = 1 * MEGABYTE
# Above the limits on box files and campaign files, which are refused in their own words.
LARGEST_UPLOAD = 12 * MEGABYTE
SECONDS_OF_SILENCE = 60


def largest_body(content_type: str) -> int:
    return LARGEST_UPLOAD if content_type.startswith("multipart/form-data") else LARGEST_FORM


def declared_length(content_length: str) -> int:
    """Django reads no more than is declared."""
    return int(content_length) if content_length.isdecimal() else 0


async def received_in_advance(scope: Scope, receive: Receive) -> Receive | None:
    """A `receive` that never waits for the sender, or None if the sender has gone or fallen silent."""
    headers = dict(scope["headers"])
    length = declared_length(headers.get(b"content-length", b"").decode("latin-1"))
    if not 0 < length <= largest_body(headers.get(b"content-type", b"").decode("latin-1")):
        return receive  # Django will not read it
    body = await _whole_body(receive)

    async def replay() -> Scope:
        return {"type": "http.request", "body": body}

    return None if body is None else replay


async def _whole_body(receive: Receive) -> bytes | None:
    chunks = []
    while True:
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                message = await receive()
        except TimeoutError:
            return None
        if message["type"] == "http.disconnect":
            return None
        chunks.append(message["body"])
        if not message.get("more_body"):
            return b"".join(chunks)
