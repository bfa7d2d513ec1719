from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.translation import gettext_lazy as _

from asylum.admin_site.bringing_back import bring_back, is_any_missing
from asylum.admin_site.signing_in import SignInForm, remember_browser
from companion import transactions
from companion.boxes.overview import overviews
from companion.irongate.packs.survey import surveys
from companion.tables import browsers


class OwnersSite(admin.AdminSite):
    site_header = site_title = _("Asylum Companion")
    index_title = _("Your boxes")
    login_form = SignInForm
    enable_nav_sidebar = False

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        context = {"overviews": overviews(), "packs": surveys(), "lacks_what_ships": is_any_missing()}
        return super().index(request, context | (extra_context or {}))

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [path("shipped/", self.admin_view(bring_back), name="bring_back"), *super().get_urls()]

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        response = super().login(request, extra_context)
        form = getattr(response, "context_data", {}).get("form")
        if form and form.has_error("__all__", "throttled"):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
        elif request.user.is_authenticated:
            remember_browser(request, response)
        return browsers.recognise(request, response)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """An admin's changes queue with the players' moves: SQLite has one writer."""

        @wraps(view)
        def queued(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if request.method != "POST":
                return view(request, *args, **kwargs)
            with transactions.writing():
                return view(request, *args, **kwargs)

        return super().admin_view(queued, cacheable)
