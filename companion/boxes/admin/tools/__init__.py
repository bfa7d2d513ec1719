"""The pages that the admin has besides its lists and forms, one to a module."""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.urls import URLPattern

from companion.contents.admin.pages import tool_route


def box_tool_route(
    route: str, view: Callable[..., HttpResponseBase], name: str, permission: str = "boxes.change_box"
) -> URLPattern:
    return tool_route(route, view, name, permission)
