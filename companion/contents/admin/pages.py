"""What the admin's pages of our own have in common."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import URLPattern, path


def tool_route(route: str, view: Callable[..., HttpResponseBase], name: str, permission: str) -> URLPattern:
    """A page for those who have the permission."""
    guarded = permission_required(permission, raise_exception=True)(view)
    return path(route, admin.site.admin_view(guarded), name=name)


def admin_page(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    return TemplateResponse(
        request, template, {**admin.site.each_context(request), "title": title, **context}
    )
