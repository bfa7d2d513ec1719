"""`{% piece %}`: an include for the parts of a fragment that most moves leave as they were."""

from collections.abc import Hashable

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from companion.tables.rendering import render, render_piece

register = template.Library()

OF_ONE_REQUEST = ("csrf_token", "request_id", "version", "sent")


@register.simple_tag(takes_context=True)
def piece(context: Context, name: str, /, **given: Hashable) -> SafeString:
    """The template sees only `table_url` and what it is given, so its HTML is kept under those values."""
    given.update(table_url=context["table_url"], language=context["language"])
    if "request_id" in context:
        return render(name, {**given, **{key: context[key] for key in OF_ONE_REQUEST}})
    return render_piece(name, **given)
