"""Rendering without a request: fragments, and the pieces of them that are kept."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template import Context, Engine
from django.utils.safestring import SafeString

PIECES_KEPT = 2048


def edition(request: HttpRequest | None = None) -> dict[str, bool]:
    """For every template. The offline edition offers nothing that takes a second device."""
    return {"offline_edition": settings.IS_OFFLINE_EDITION}


def render(name: str, values: dict[str, Any]) -> SafeString:
    # Numbers here are counts, codes and coordinates. Localising them is slow, and would break the last.
    return Engine.get_default().get_template(name).render(Context(values | edition(), use_l10n=False))


@lru_cache(maxsize=PIECES_KEPT, typed=True)
def render_piece(name: str, /, **values: Hashable) -> SafeString:
    """`values` must include the active language."""
    return render(name, values)
