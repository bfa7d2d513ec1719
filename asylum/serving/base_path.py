"""Serving from a path such as /asylum/, on a host that other sites or installations share."""

from collections.abc import Callable, Iterator
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.management.base import CommandError
from django.http import HttpRequest, HttpResponse
from django.urls import URLResolver, get_resolver
from django.utils.translation import gettext as _

from companion.tables.live.stream import Scope, Send


def below_base_path(scope: Scope) -> Scope:
    """The request as the browser made it, whether or not the proxy has stripped the base path."""
    if settings.BASE_PATH == "/":
        return scope
    root_path = settings.BASE_PATH.removesuffix("/")
    path = scope["path"] if scope["path"].startswith(settings.BASE_PATH) else root_path + scope["path"]
    return {**scope, "root_path": root_path, "path": path, "headers": _own_cookies_last(scope["headers"])}


def _own_cookies_last(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    """One installed at `/` has cookies of the same names. Browsers send ours first; Django reads the last."""
    cookies = [each.strip() for name, value in headers if name == b"cookie" for each in value.split(b";")]
    others = [(name, value) for name, value in headers if name != b"cookie"]
    return [*others, (b"cookie", b"; ".join(reversed(cookies)))]


def lacks_last_slash(scope: Scope) -> bool:
    return bool(f"{scope['path']}/" == settings.BASE_PATH)


async def redirect_home(send: Send) -> None:
    """A browser sends none of our cookies to /asylum, and would be taken for a new one."""
    headers = [(b"location", settings.BASE_PATH.encode())]
    await send({"type": "http.response.start", "status": HTTPStatus.FOUND.value, "headers": headers})
    await send({"type": "http.response.body"})


def confine_cookies(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """Middleware in place of Django's settings for cookie paths, which leave out its messages."""
    if settings.BASE_PATH == "/":
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for cookie in response.cookies.values():
            cookie["path"] = settings.BASE_PATH
        return response

    return middleware


def refuse_ambiguous_base_path() -> None:
    """Below /admin/, a request for /admin/ could mean the home page or the admin."""
    name = settings.BASE_PATH.split("/")[1]
    if name and name in {"static", *_first_names(get_resolver())}:
        message = _("The app has pages of its own at /%(name)s/. Host it under another path.")
        raise CommandError(message % {"name": name})


def _first_names(resolver: URLResolver) -> Iterator[str]:
    for route in resolver.url_patterns:
        if name := str(route.pattern).partition("/")[0]:
            yield name
        elif isinstance(route, URLResolver):
            yield from _first_names(route)
