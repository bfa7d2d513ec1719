"""Telling browsers apart without accounts: each gets a random name in a long-lived cookie."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from companion import transactions
from companion.tables import limits
from companion.tables.models import Bookmark, Table

COOKIE = "asylum_browser"
# The longest that browsers allow. The server sets it, since Safari purges what scripts store after a week.
COOKIE_AGE = timedelta(days=400)


def browser_in(cookies: Mapping[str, str]) -> str:
    name = cookies.get(COOKIE, "")
    return name if re.fullmatch(r"[A-Za-z0-9_-]{24}", name) else ""


def browser_of(request: HttpRequest) -> str:
    """The browser's name. A new one lasts only if the answer goes through `recognise`."""
    if not browser_in(request.COOKIES):
        request.COOKIES[COOKIE] = secrets.token_urlsafe(18)
    return request.COOKIES[COOKIE]


def recognise(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.set_cookie(
        COOKIE,
        browser_of(request),
        max_age=COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


def bookmark(request: HttpRequest, table: Table) -> None:
    browser = browser_of(request)
    if not table.bookmarks.filter(browser=browser).exists():
        # A full disk must not hide the game. The next visit tries again.
        with suppress(*transactions.DATABASE_TROUBLE, IntegrityError), transactions.writing():
            Bookmark.objects.get_or_create(table=table, browser=browser)
            _thin_out_bookmarks(table)


def _thin_out_bookmarks(table: Table) -> None:
    """A script without cookies is a new browser each time. The first ones, who are the group, always stay."""
    oldest_first = list(table.bookmarks.order_by("pk").values_list("pk", flat=True))
    half = limits.BOOKMARKS_PER_TABLE // 2
    if between := oldest_first[half:-half]:
        Bookmark.objects.filter(pk__in=between).delete()


def tables_of(request: HttpRequest) -> QuerySet[Table]:
    if settings.IS_OFFLINE_EDITION:
        return Table.objects.all()  # also those of a server's backup
    return Table.objects.filter(bookmarks__browser=browser_of(request))
