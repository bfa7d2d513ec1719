"""Labels for envelopes, and their contents. A lock's code is not among these values."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class PrintedEnvelope:
    number: int
    is_locked: bool
    front: Cutout
    contents: list[Cutout]


def printed_envelopes(source: Source) -> list[PrintedEnvelope]:
    return [
        PrintedEnvelope(
            number, bool(room.code), _cutout(source, room), [_cutout(source, it) for it in room.items]
        )
        for number, room in source.rooms.items()
    ]


def _cutout(source: Source, piece: Room | Thing) -> Cutout:
    text = lay_out(piece.text, ())
    title = " · ".join(filter(None, [piece.title, text.title]))
    is_portable = isinstance(piece, Thing) and piece.is_portable
    return Cutout(title, source.pictures.get(piece.picture), list(text.blocks), is_portable)
