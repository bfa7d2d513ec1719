"""A file waits between its preview and its import in a session of its own, which every server can read."""

import base64
from datetime import timedelta
from typing import NamedTuple

from django.contrib.sessions.backends.db import SessionStore

KEPT_FOR = timedelta(hours=1)


class Upload(NamedTuple):
    ticket: str
    name: str
    data: bytes


def keep(name: str, data: bytes) -> Upload:
    SessionStore.clear_expired()
    store = SessionStore()
    store["upload"] = [name, base64.b64encode(data).decode()]
    store.set_expiry(KEPT_FOR)
    store.create()
    return Upload(str(store.session_key), name, data)


def find(ticket: str) -> Upload | None:
    kept = SessionStore(ticket).get("upload")
    return Upload(ticket, kept[0], base64.b64decode(kept[1])) if kept else None


def discard(upload: Upload) -> None:
    SessionStore(upload.ticket).delete()
