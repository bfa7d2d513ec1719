"""The admin for packs, built from the parts of the one for boxes. No page shows a secret until asked."""

from companion.irongate.packs.admin import cards, packs

__all__ = ["cards", "packs"]
