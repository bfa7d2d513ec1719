"""Showing a table: as a page, a fragment or JSON."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

import cattrs
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from companion.tables import browsers
from companion.tables.game import AnyGame
from companion.tables.models import Table
from companion.tables.notices import Notice
from companion.tables.scene import Scene

NOTICE_TAG = "table-notice"


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


@dataclass(frozen=True)
class Page:
    """A page of a table. `path` is below the table's own address."""

    template: str
    path: str = ""
    context: Mapping[str, Any] = field(default_factory=dict)


def table_or_404(game: AnyGame, key: str) -> Table:
    return get_object_or_404(Table, key=key, game=game.name)


@require_safe
@never_cache
@gzip_page
@ensure_csrf_cookie
def table_page(request: HtmxRequest, key: str, game: AnyGame) -> HttpResponse:
    scene = Scene.at(table_or_404(game, key))
    if request.htmx:
        return HttpResponse(scene.fragment(scene.viewer(browsers.browser_of(request))))
    browsers.bookmark(request, scene.table)
    return browsers.recognise(request, render_page(request, scene, Page(game.page_template)))


@require_safe
@never_cache
@ensure_csrf_cookie
def state_json(request: HttpRequest, key: str, game: AnyGame) -> HttpResponse:
    scene = Scene.at(table_or_404(game, key))
    return JsonResponse(scene.as_json(scene.viewer(browsers.browser_of(request))))


def render_page(
    request: HttpRequest, scene: Scene, page: Page, notice: Notice | None = None, status: int = 200
) -> HttpResponse:
    context = {
        **scene.context(scene.viewer(browsers.browser_of(request))),
        **page.context,
        "notice": notice or notice_left_for(request),
        "request_id": secrets.token_urlsafe(12),
        "sent": request.POST,  # so that a refused form comes back as it was filled in
        "address": request.method == "POST" and scene.table.get_absolute_url() + page.path,
    }
    return render(request, page.template, context, status=status)


def leave_notice(request: HttpRequest, notice: Notice) -> None:
    """Carry a notice over a redirect."""
    messages.info(request, json.dumps(asdict(notice)), extra_tags=NOTICE_TAG)


def leave_good_news(request: HttpRequest, title: str, detail: str = "") -> None:
    leave_notice(request, Notice(title, detail, is_good_news=True))


def notice_left_for(request: HttpRequest) -> Notice | None:
    # Reading an empty store would send a header that deletes its cookie, with every page.
    left = [message for message in messages.get_messages(request) or () if message.extra_tags == NOTICE_TAG]
    return cattrs.structure(json.loads(left[-1].message), Notice) if left else None
