"""`GET <table>/events`, as a plain ASGI handler.

In a Django view each open stream would hold a thread and a database connection. Django's middleware never
sees these requests, so the key is checked here, and the host by the ASGI entry.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.db import close_old_connections
from django.http.cookie import parse_cookie
from django.urls import Resolver404, resolve, set_script_prefix
from django.utils import translation

from companion import transactions
from companion.tables import browsers
from companion.tables.live import hub
from companion.tables.live.messages import heartbeat, state_message
from companion.tables.live.places import Places, make_room_for_streams
from companion.tables.models import Table
from companion.tables.scene import Scene
from companion.throttle.tries import network_of

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Scope]]
Send = Callable[[Scope], Awaitable[None]]

HEARTBEAT_SECONDS = 10
HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-accel-buffering", b"no"),
]

# Django tells only a request's thread where the links in a fragment begin.
_reader = ThreadPoolExecutor(1, "stream", initializer=lambda: set_script_prefix(settings.BASE_PATH))
_places = Places(make_room_for_streams())


def is_stream(scope: Scope) -> bool:
    return scope["type"] == "http" and str(scope["path"]).endswith("/events")


def header(scope: Scope, name: bytes) -> str:
    return str(dict(scope["headers"]).get(name, b"").decode("latin-1"))


async def stream(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["method"] != "GET":
        return await refuse(send, HTTPStatus.METHOD_NOT_ALLOWED)
    network = network_of(scope["client"][0] if scope.get("client") else "")
    if not _places.has_room_for(network):
        return await refuse(send, HTTPStatus.TOO_MANY_REQUESTS, "Too many open streams. Poll state.json.")
    listener = hub.Listener(browsers.browser_in(parse_cookie(header(scope, b"cookie"))), _language(scope))
    with _places.taken_by(network):
        return await _join(*_game_and_key(scope["path"]), listener, receive, send)


async def _join(game: str, key: str, listener: hub.Listener, receive: Receive, send: Send) -> None:
    # Listen first and read second, so that no move can slip between the two.
    with hub.listening(key, listener):
        try:
            present = await listener.loop.run_in_executor(_reader, _present_state, game, key, listener)
        except transactions.DATABASE_TROUBLE:
            return await refuse(send, HTTPStatus.SERVICE_UNAVAILABLE, "The database is not answering.")
        if present is None:
            return await refuse(send, HTTPStatus.NOT_FOUND)
        listener.deliver(*present)
        del present  # or every stream would hold its first fragment for as long as it is open
        await _serve(listener, receive, send)
    return None


async def _serve(listener: hub.Listener, receive: Receive, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    watching = asyncio.create_task(_close_on_disconnect(listener, receive))
    try:
        while await _send_next(listener, send):
            pass
    finally:
        watching.cancel()


async def _send_next(listener: hub.Listener, send: Send) -> bool:
    """Returns whether the stream is still open."""
    body = await listener.next_message(HEARTBEAT_SECONDS) or heartbeat(listener.language)
    is_open = not listener.closed
    await send({"type": "http.response.body", "body": body, "more_body": is_open})
    return is_open


async def _close_on_disconnect(listener: hub.Listener, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.close()


def _game_and_key(path: str) -> tuple[str, str]:
    try:
        page = resolve("/" + path.removeprefix(settings.BASE_PATH).removesuffix("events"))
    except Resolver404:
        return "", ""
    return (page.namespace, page.kwargs["key"]) if page.url_name == "page" else ("", "")


def _language(scope: Scope) -> str | None:
    """`?html=de` asks for fragments in that language."""
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("html")
    if asked is None:
        return None
    try:
        return translation.get_supported_language_variant(asked[0])
    except LookupError:
        return str(settings.LANGUAGE_CODE)


def _present_state(game: str, key: str, listener: hub.Listener) -> tuple[int, bytes] | None:
    close_old_connections()
    table = Table.objects.filter(key=key, game=game).first()
    if table is None:
        return None
    scene = Scene.at(table)
    return table.version, state_message(scene, listener.audience(scene))


async def refuse(send: Send, status: HTTPStatus, reason: str = "") -> None:
    await send(
        {"type": "http.response.start", "status": status.value, "headers": [(b"content-type", b"text/plain")]}
    )
    await send({"type": "http.response.body", "body": (reason or status.phrase).encode()})
