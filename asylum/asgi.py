"""The ASGI entry. Streams are served on the event loop; all else goes to Django, as WSGI on a thread pool.

A move takes much longer through Django's own ASGI handler, and WhiteNoise buffers its files there.
"""

import os
import signal
import threading
from http import HTTPStatus
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "asylum.settings")

# Each has a database connection. With the streams' reader, the relay and housekeeping, that makes eight.
THREADS = 5

_django: Any = WSGIMiddleware(get_wsgi_application(), workers=THREADS)  # type: ignore[arg-type]

# These use models, which exist only once Django is set up.
from asylum.bodies import received_in_advance  # noqa: E402
from asylum.serving import base_path  # noqa: E402
from asylum.serving.addresses import is_ours  # noqa: E402
from companion.tables.live import hub, relay  # noqa: E402
from companion.tables.live.stream import Receive, Scope, Send, header, is_stream, refuse, stream  # noqa: E402


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif base_path.lacks_last_slash(scope):
        await base_path.redirect_home(send)
    else:
        await _answer(base_path.below_base_path(scope), receive, send)


async def _answer(scope: Scope, receive: Receive, send: Send) -> None:
    if is_stream(scope) and not is_ours(header(scope, b"host")):
        await refuse(send, HTTPStatus.BAD_REQUEST)
    elif is_stream(scope):
        await stream(scope, receive, send)
    elif received := await received_in_advance(scope, receive):
        await _django(scope, received, send)
    else:
        await refuse(send, HTTPStatus.REQUEST_TIMEOUT)


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    if threading.current_thread() is threading.main_thread():
        for stop in (signal.SIGINT, signal.SIGTERM):
            _close_streams_on(stop)
    relay.start_listening()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _close_streams_on(stop: signal.Signals) -> None:
    """The server waits for every answer to finish before it stops, and a stream never would."""
    servers_handler = signal.getsignal(stop)

    def handler(number: int, frame: FrameType | None) -> None:
        hub.close_all()
        if callable(servers_handler):
            servers_handler(number, frame)

    signal.signal(stop, handler)
