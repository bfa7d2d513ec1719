"""Folding facts into the state. Nothing is decided here, and the box is never consulted."""

from companion.campaigns.rules.evolve import (  # noqa: F401  (they register their facts)
    backdated_marks,
    backdated_trail,
    backs,
    bookmarks,
    marks,
    sheets,
    table_top,
    trail,
)
from companion.campaigns.rules.evolve.base import evolve

__all__ = ["evolve"]
