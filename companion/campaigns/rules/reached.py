"""The faces and rooms that a table has reached. No picture and no envelope's contents leave a box otherwise.

All of it follows from the trails and the opened locks, so an undo or a retrace takes it away again.
What a group merely says of an envelope opens nothing. Beside cardboard the faces are on the table, not here.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.campaigns.rules.cards.box import UNKNOWN, Box, Envelope, Picture, Piece
from companion.campaigns.rules.cards.taking import as_now_written
from companion.campaigns.rules.facts import CardRead, PiecesHeld
from companion.campaigns.rules.state import Campaign, Sheet
from companion.campaigns.rules.table_top.envelopes import handed_out
from companion.campaigns.rules.table_top.locks import opened_on_screen

BLANK = Envelope()


@dataclass(frozen=True, slots=True)
class CardFace:
    card: CardRead
    picture: Picture | None
    symbol: Picture | None


@dataclass(frozen=True, slots=True)
class DealtPiece:
    number: int  # among its room's dealt pieces
    piece: Piece
    holders: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RoomInReach:
    number: int
    front: Piece
    is_locked: bool
    contents: tuple[Piece, ...]  # none while it is locked
    dealt: tuple[DealtPiece, ...] = ()  # those of its contents
    dealt_to: tuple[str, ...] = ()  # every device that has had a piece, though it may have put it back


@dataclass(frozen=True, slots=True)
class Reached:
    """One story's cards, and the rooms and the floor plan of its part."""

    faces: tuple[CardFace, ...] = ()
    rooms: tuple[RoomInReach, ...] = ()  # in the order in which they were handed out
    floor_plan: Picture | None = None

    @property
    def is_reading(self) -> bool:
        """Whether the last card has buttons, and nothing to solve."""
        return bool(self.faces and self.faces[-1].card.options)

    @property
    def carried(self) -> tuple[tuple[int, Piece], ...]:
        """The portable items, each with the number of its room. A dealt one stays in its player's hand."""
        things = ((room.number, it) for room in self.rooms for it in room.contents)
        return tuple((number, it) for number, it in things if it.is_portable and not it.is_dealt)

    @property
    def pictures(self) -> Iterator[Picture]:
        yield from (each for face in self.faces for each in (face.picture, face.symbol) if each)
        yield from (it.picture for room in self.rooms for it in (room.front, *room.contents) if it.picture)
        if self.floor_plan:
            yield self.floor_plan

    @property
    def has_pictures(self) -> bool:
        return any(self.pictures)


NOTHING = Reached()


def reached(campaign: Campaign, sheet: Sheet | None, box: Box) -> Reached:
    if sheet is None or not box.on_screen:
        return NOTHING
    cards = (*(step.card for step in sheet.trail[:-1]), as_now_written(sheet, box))
    faces = tuple(_face(card, sheet.part, box) for card in cards)
    return Reached(faces, tuple(rooms_in_reach(campaign, sheet.part, box)), box.part(sheet.part).floor_plan)


def has_reached_picture(campaign: Campaign, box: Box, digest: str) -> bool:
    pictures = (
        each for sheet in reversed(campaign.sheets) for each in reached(campaign, sheet, box).pictures
    )
    return any(picture.digest == digest for picture in pictures)


def _face(card: CardRead, part: int, box: Box) -> CardFace:
    face = card.face_now(box.part(part)) or UNKNOWN
    return CardFace(card, face.picture, box.symbols.get(face.symbol or ""))


def rooms_in_reach(campaign: Campaign, part: int, box: Box) -> Iterator[RoomInReach]:
    written = box.part(part).envelopes
    if not written:
        return
    opened = opened_on_screen(campaign, part, box)
    for number in handed_out(campaign, part, box):
        if (envelope := written.get(number, BLANK)) != BLANK:
            is_locked = bool(envelope.code) and number not in opened
            contents = () if is_locked else envelope.contents
            hands = [hand for hand in campaign.hands if (hand.part, hand.envelope) == (part, number)]
            dealt_to = tuple(hand.holder for hand in hands)
            yield RoomInReach(number, envelope.front, is_locked, contents, _dealt(contents, hands), dealt_to)


def _dealt(contents: tuple[Piece, ...], hands: list[PiecesHeld]) -> tuple[DealtPiece, ...]:
    return tuple(
        DealtPiece(number, piece, tuple(hand.holder for hand in hands if number in hand.pieces))
        for number, piece in enumerate((each for each in contents if each.is_dealt), 1)
    )
