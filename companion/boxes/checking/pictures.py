"""Faults in the pictures that a box names."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from companion.boxes.checking.faults import Fault, Place, fault
from companion.boxes.checking.survey import Survey


def missing(box: Survey) -> Iterator[Fault]:
    for place, name in _shown(box):
        if name not in box.descriptions:
            yield fault(place, _("%(it)s names the picture “%(name)s”, which is missing."), name=name)
    for name in sorted((box.floor_plans | box.drawings).difference(box.descriptions)):
        words = _("A floor plan or a symbol names the picture “%(name)s”, which is missing.")
        yield Fault(name, words % {"name": name})


def undescribed(box: Survey) -> Iterator[Fault]:
    """A symbol's drawing needs no description: it has its name."""
    silent = {name for name, description in box.descriptions.items() if not description.strip()}
    for place in dict.fromkeys(place for place, name in _shown(box) if name in silent):
        yield fault(place, _("%(it)s has a picture with no description for those who cannot see it."))
    for name in sorted(box.floor_plans & silent):
        yield Fault(name, _("The floor plan “%(name)s” has no description.") % {"name": name})


def _shown(box: Survey) -> Iterator[tuple[Place, str]]:
    yield from sorted((card, face["picture"]) for card, face in box.faces.items() if "picture" in face)
    for envelope, room in box.rooms.items():
        names = dict.fromkeys([room.picture, *(item.picture for item in room.items)])
        yield from ((envelope, name) for name in names if name)
