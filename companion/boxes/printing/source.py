"""One part of a box, as its pieces need to look things up in it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from companion.boxes.files.contents import CardKey, Face
from companion.boxes.models import Kind, Picture
from companion.boxes.whole import Room, WholeBox

NO_SYMBOL = "none"


def listed(face: Face, column: str) -> list[str]:
    return list(dict.fromkeys(face.get(column, "").split()))


def envelopes_of(face: Face) -> list[int]:
    return [int(number) for number in listed(face, "envelope")]


def answers_of(face: Face) -> list[str]:
    return listed(face, "next") if face.get("kind") == Kind.PUZZLE else []


@dataclass(frozen=True)
class Source:
    whole: WholeBox
    pictures: Mapping[str, Picture]
    part: int

    @cached_property
    def cards(self) -> dict[CardKey, Face]:
        """In number order, with a supplementary twin after its main card."""
        contents = self.whole.contents
        keys = sorted(
            (key for key in contents.backs() if key.part == self.part), key=lambda it: (it.number, it)
        )
        return {key: contents.cards.get(key, {}) for key in keys}

    @cached_property
    def rooms(self) -> dict[int, Room]:
        """An envelope that a card names is there, even if nothing has been written for it."""
        named = {number: Room() for face in self.cards.values() for number in envelopes_of(face)}
        written = {key.number: room for key, room in self.whole.rooms.items() if key.part == self.part}
        return dict(sorted((named | written).items()))

    @cached_property
    def locks(self) -> dict[str, list[int]]:
        """The envelopes that each code opens."""
        opened = defaultdict(list)
        for number, room in self.rooms.items():
            if room.code:
                opened[room.code].append(number)
        return dict(opened)

    @cached_property
    def answers(self) -> set[str]:
        return {answer for face in self.cards.values() for answer in answers_of(face)}

    @property
    def floor_plan(self) -> Picture | None:
        return self.pictures.get(self.whole.floor_plans.get(self.part, ""))

    def drawing(self, symbol: str) -> Picture | None:
        names = (it for name, it in self.whole.symbols.items() if name.casefold() == symbol.casefold())
        return self.pictures.get(next(names, ""))
