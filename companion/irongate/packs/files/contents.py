"""What a pack holds, as plain text: the common ground of a file, the database and the rules."""

from typing import NamedTuple

from companion.irongate.packs.files.columns import Section
from companion.irongate.packs.files.effects import read_effects
from companion.irongate.packs.files.items import read_items
from companion.irongate.rules.dealt import pack as rules
from companion.irongate.rules.pieces import Item


class CardKey(NamedTuple):
    section: Section
    number: int


# A card's filled columns.
Face = dict[str, str]
Contents = dict[CardKey, Face]


def cards_in(contents: Contents, section: Section) -> list[CardKey]:
    return sorted(card for card in contents if card.section is section)


def as_pack(contents: Contents, name: str) -> rules.Pack:
    """Each deck is in the order of its cards' numbers."""
    faces = {section: [contents[card] for card in cards_in(contents, section)] for section in Section}
    return rules.Pack(
        name,
        item_counts=tuple(
            rules.ItemCount(Item(face["name"]), int(face["count"])) for face in faces[Section.ITEM]
        ),
        gates=tuple(
            rules.GateCard(int(face["gate"]), read_items(face["items"])) for face in faces[Section.GATE]
        ),
        lucky=tuple(
            rules.LuckyCard(face["name"], read_effects(face["effects"]), face.get("text", ""))
            for face in faces[Section.LUCKY]
        ),
        actions=tuple(
            rules.ActionCard(rules.Manner(face["manner"]), face["easy"], face["medium"], face["hard"])
            for face in faces[Section.ACTION]
        ),
        puzzles=tuple(rules.PuzzleCard(**face) for face in faces[Section.PUZZLE]),
    )
