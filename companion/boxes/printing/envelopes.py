"""Labels for envelopes, and their contents. A lock's code is not among these values."""

from dataclasses import dataclass
from itertools import count

from companion.boxes.card_text import Block, lay_out
from companion.boxes.models import Picture
from companion.boxes.printing.source import Source
from companion.boxes.whole import Room, Thing


@dataclass(frozen=True)
class Cutout:
    title: str
    picture: Picture | None
    blocks: list[Block]
    is_portable: bool
    dealt_as: int = 0  # its number among its envelope's dealt pieces, if it is one


@dataclass(frozen=True)
class PrintedEnvelope:
    number: int
    is_locked: bool
    front: Cutout
    contents: list[Cutout]

    @property
    def dealt(self) -> int:
        return sum(bool(each.dealt_as) for each in self.contents)


def printed_envelopes(source: Source) -> list[PrintedEnvelope]:
    return [
        PrintedEnvelope(number, bool(room.code), _cutout(source, room), _contents(source, room))
        for number, room in source.rooms.items()
    ]


def _contents(source: Source, room: Room) -> list[Cutout]:
    numbers = count(1)
    return [_cutout(source, it, next(numbers) if it.is_dealt else 0) for it in room.items]


def _cutout(source: Source, piece: Room | Thing, dealt_as: int = 0) -> Cutout:
    text = lay_out(piece.text, ())
    title = " · ".join(filter(None, [piece.title, text.title]))
    is_portable = isinstance(piece, Thing) and piece.is_portable
    return Cutout(title, source.pictures.get(piece.picture), list(text.blocks), is_portable, dealt_as)
