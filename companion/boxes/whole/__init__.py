"""All that a box holds, as one value: what is copied, sealed in a file, lent and shipped."""

from companion.boxes.whole.storage import load_rooms, load_whole, store_whole
from companion.boxes.whole.values import EnvelopeKey, Room, StoryDetails, Thing, WholeBox

__all__ = [
    "EnvelopeKey",
    "Room",
    "StoryDetails",
    "Thing",
    "WholeBox",
    "load_rooms",
    "load_whole",
    "store_whole",
]
