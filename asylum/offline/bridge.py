"""All that the worker asks of Python. Only plain values cross, since a snapshot holds no JavaScript object.

Importing this sets Django up.
"""

import io
import json
from contextlib import closing
from typing import Any, NamedTuple, NotRequired, TypedDict
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application

_django = get_wsgi_application()

# These use models, which exist only once Django is set up.
from asylum.in_play import is_anyone_playing  # noqa: E402
from asylum.offline import cookies  # noqa: E402
from asylum.offline.middleware import FAILURE  # noqa: E402
from asylum.offline.opening import close_database, open_database  # noqa: E402

__all__ = ["answer", "close_database", "is_anyone_playing", "open_database"]


class Head(TypedDict):
    """A request without its body. `length` is that of the body as sent, which may be too large to pass on."""

    method: str
    url: str
    headers: dict[str, str]
    length: int
    failure: NotRequired[str]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def answer(head: str, body: bytes | memoryview) -> Answer:
    """`head` is a Head, as JSON."""
    started: list[Any] = []
    with closing(_django(_environ(json.loads(head), body), lambda *start: started.extend(start))) as response:  # type: ignore[arg-type]
        content = b"".join(response)
    status, headers = started
    cookies.keep(value for name, value in headers if name == "Set-Cookie")
    return Answer(int(status[:3]), [header for header in headers if header[0] != "Set-Cookie"], content)


def _environ(head: Head, body: bytes | memoryview) -> dict[str, Any]:
    url = urlsplit(head["url"])
    return {
        **{f"HTTP_{name.upper().replace('-', '_')}": value for name, value in head["headers"].items()},
        "REQUEST_METHOD": head["method"],
        "PATH_INFO": "/" + unquote(url.path, "latin-1").removeprefix(settings.BASE_PATH),
        "QUERY_STRING": url.query,
        "CONTENT_TYPE": head["headers"].get("content-type", ""),
        "CONTENT_LENGTH": str(head["length"]),
        "HTTP_HOST": url.netloc,
        "HTTP_COOKIE": cookies.header(),
        "HTTP_ORIGIN": head["headers"].get("origin", "null"),
        "wsgi.url_scheme": url.scheme,
        "wsgi.input": io.BytesIO(body),
        FAILURE: head.get("failure"),
    }
