"""A file waits between its preview and its import among the sessions, which every server can read.

It is kept in pieces: as one value, a large file would be copied many times, and hold up other writers.
"""

import base64
import io
from datetime import timedelta
from typing import NamedTuple

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session

KEPT_FOR = timedelta(hours=1)
PIECE_BYTES = 1024 * 1024


class Upload(NamedTuple):
    ticket: str
    name: str
    data: bytes


def keep(name: str, data: bytes) -> Upload:
    SessionStore.clear_expired()
    store = SessionStore()
    store["waiting"] = [name, len(data)]
    store.set_expiry(KEPT_FOR)
    store.create()
    ticket = str(store.session_key)
    for start, key in _pieces(ticket, len(data)).items():
        piece = base64.b64encode(data[start : start + PIECE_BYTES]).decode()
        Session.objects.create(session_key=key, session_data=piece, expire_date=store.get_expiry_date())
    return Upload(ticket, name, data)


def find(ticket: str) -> Upload | None:
    if not (kept := SessionStore(ticket).get("waiting")):
        return None
    (name, size), file = kept, io.BytesIO()
    try:
        for key in _pieces(ticket, size).values():
            file.write(base64.b64decode(Session.objects.get(session_key=key).session_data))
    except Session.DoesNotExist:  # another tab has just imported it
        return None
    return Upload(ticket, name, file.getvalue())


def discard(upload: Upload) -> None:
    Session.objects.filter(
        session_key__in=[upload.ticket, *_pieces(upload.ticket, len(upload.data)).values()]
    ).delete()


def _pieces(ticket: str, size: int) -> dict[int, str]:
    """Each one's key, by where it starts."""
    return {start: f"{ticket}-{start // PIECE_BYTES}" for start in range(0, size, PIECE_BYTES)}
