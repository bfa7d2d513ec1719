"""Refusals that come before any table is in view."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from companion.tables import limits
from companion.tables.notices import Notice
from companion.throttle.tries import Throttle, network_of

View = Callable[..., HttpResponse]


def refusal_page(notice: Notice, status: HTTPStatus) -> HttpResponse:
    """It needs no database."""
    return HttpResponse(render_to_string("site/side_page.html", {"notice": notice}), status=status)


def opens_tables(view: View) -> View:
    """For every view whose POST makes a table: one address may make only so many."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST" or _new_tables_throttle(request).allows_one_more():
            return view(request, *args, **kwargs)
        detail = _(
            "This network has begun too many in the last hour. Try later. Games in play go on as usual."
        )
        return refusal_page(Notice(_("Too many new games"), detail), HTTPStatus.TOO_MANY_REQUESTS)

    return limited


def _new_tables_throttle(request: HttpRequest) -> Throttle:
    source = f"new table from {network_of(request.META.get('REMOTE_ADDR', ''))}"
    return Throttle({source: limits.NEW_TABLES_PER_ADDRESS}, limits.NEW_TABLES_PERIOD)
