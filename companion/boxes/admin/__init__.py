"""The admin for boxes. The owner plays too, so no page shows a face until asked: see `spoilers`."""

from companion.boxes.admin import boxes, cards, parts, stories

__all__ = ["boxes", "cards", "parts", "stories"]
