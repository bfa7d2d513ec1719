"""Folding facts into the state. Nothing is decided here, and the box is never consulted."""

from companion.campaigns.rules.evolve import marks, sheets, table_top, trail  # noqa: F401  (they register their facts)
from companion.campaigns.rules.evolve.base import evolve

__all__ = ["evolve"]
