"""The illustrated box, with four dealt drawers in its first room."""

from dataclasses import replace

from companion.boxes.pictures.reading import read_picture
from companion.boxes.whole import EnvelopeKey, Thing
from tests.boxes.illustrated import illustrated, svg

DRAWERS = ("combs", "spoons", "buttons", "stamps")


def with_drawers(words=DRAWERS):
    whole, key = illustrated(), EnvelopeKey(1, 1)
    drawers = (Thing(f"Drawer of {word}", "", f"{word}.svg", is_dealt=True) for word in words)
    whole.rooms[key] = replace(whole.rooms[key], items=(*whole.rooms[key].items, *drawers))
    whole.pictures |= {f"{it}.svg": read_picture(f"{it}.svg", svg(it), f"Drawn: {it}.") for it in words}
    return whole
