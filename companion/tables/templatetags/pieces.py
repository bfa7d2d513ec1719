"""`{% piece %}`: an include for the parts of a fragment that most moves leave as they were."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template import Context
from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()

PIECES_KEPT = 2048


@register.simple_tag(takes_context=True)
def piece(context: Context, name: str, /, **given: Hashable) -> SafeString:
    """The template sees only `table_url` and what it is given, so its HTML is kept under those values."""
    if "request_id" in context:
        # A whole page's forms hold the fields of one request.
        of_request = {
            key: context[key] for key in ("table_url", "csrf_token", "request_id", "version", "sent")
        }
        return _render(name, {**of_request, **given})
    return _kept(name, get_language(), table_url=context["table_url"], **given)


@lru_cache(maxsize=PIECES_KEPT, typed=True)
def _kept(name: str, _language: str | None, /, **given: Hashable) -> SafeString:
    return _render(name, dict(given))


def _render(name: str, values: dict[str, object]) -> SafeString:
    return mark_safe(get_template(name).render(values))
