"""Doing all that is slow the first time, on a database that is thrown away, before the snapshot is taken."""

import gc
import json
from collections.abc import Callable
from functools import partial
from importlib import import_module
from urllib.parse import urlencode

from django.conf import settings

MODULES = (
    *("django.http", "django.db.models", "django.contrib.admin", "cattrs", "openpyxl"),
    *("asylum.offline.bridge", "asylum.offline.urls"),
)
ORIGIN = "https://localhost"
MOVES = ("start/", "error/", "code/", "undo/", "end/")


def _compile_templates() -> None:
    from django.template.loader import get_template

    folder = settings.RESOURCES / "templates"
    for path in folder.rglob("*.html"):
        get_template(path.relative_to(folder).as_posix())


def _make_a_database() -> None:
    from asylum.offline import bridge

    bridge.open_database()


def _play_a_story() -> None:
    from asylum.offline import bridge

    for language, _name in settings.LANGUAGES:
        _ask("GET", settings.BASE_PATH, language)
    campaign = _ask("POST", f"{settings.BASE_PATH}campaigns/")["Location"]
    for move in MOVES:
        _ask("POST", campaign + move)
        _ask("GET", campaign)
    bridge.close_database()


def _ask(method: str, path: str, language: str = "en") -> dict[str, str]:
    from asylum.offline import bridge, cookies

    body = urlencode({"csrfmiddlewaretoken": cookies.CSRF_TOKEN, "box": "asylum", "code": "0000"}).encode()
    headers = {
        "origin": ORIGIN,
        "accept-language": language,
        "content-type": "application/x-www-form-urlencoded",
    }
    head = {"method": method, "url": ORIGIN + path, "headers": headers, "length": len(body)}
    answer = bridge.answer(json.dumps(head), body)
    if answer.status >= 400:
        raise RuntimeError(f"{method} {path} was answered with {answer.status}.")
    return dict(answer.headers)


def _settle() -> None:
    gc.collect()
    gc.freeze()  # no later collection need look at all this


# The worker shows its progress between them, so each imports only what it needs.
STEPS: list[Callable[[], object]] = [
    *(partial(import_module, module) for module in MODULES),
    _compile_templates,
    _make_a_database,
    _play_a_story,
    _settle,
]
