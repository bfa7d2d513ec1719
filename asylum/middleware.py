"""What holds for every request."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from asylum import bodies
from companion import transactions
from companion.content_policy import POLICY
from companion.tables.notices import Notice, NotSaved
from companion.tables.views.refusing import refusal_page

Handler = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)  # a picture brings a stricter one
        return response

    return middleware


def refuse_large_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        content_type = request.META.get("CONTENT_TYPE", "")
        length = bodies.declared_length(str(request.META.get("CONTENT_LENGTH", "")))
        if length <= bodies.largest_body(content_type, request.path):
            return get_response(request)
        largest = bodies.largest_content(content_type, request.path)
        detail = _("Nothing was changed. The most that can be sent here is %(size)d MB.")
        notice = Notice(_("That is too large"), detail % {"size": largest // bodies.MEGABYTE})
        return refusal_page(notice, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

    return middleware


def lead_back_from_forms(get_response: Handler) -> Handler:
    """A browser that opens the address of a form, as a restored tab does, is sent to its table or home."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        wants_a_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if response.status_code != HTTPStatus.METHOD_NOT_ALLOWED or not wants_a_page:
            return response
        route = request.resolver_match
        if route and route.namespace and "key" in route.kwargs:
            return redirect(f"{route.namespace}:page", route.kwargs["key"])
        return redirect("home")

    return middleware


class ExplainDatabaseTrouble(MiddlewareMixin):
    """A full, locked or absent database is a 503 that says so, which a table's page sends again."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, transactions.DATABASE_TROUBLE):
            return None
        logger.error("The database failed: %s", exception)
        if request.method == "POST":
            return refusal_page(NotSaved().notice, NotSaved.status)
        notice = Notice(_("The database is not answering"), _("Nothing is lost. Try again in a moment."))
        return refusal_page(notice, HTTPStatus.SERVICE_UNAVAILABLE)
