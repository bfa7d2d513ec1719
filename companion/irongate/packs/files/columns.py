"""The columns of a pack file, and how each turns a cell into the one spelling that is stored."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from companion.irongate.packs import limits
from companion.irongate.packs.files.effects import read_effects, write_effects
from companion.irongate.packs.files.items import read_item, read_items, write_items
from companion.irongate.rules.dealt.pack import GATE_DECKS, Manner
from companion.spreadsheets import Layout, no_longer_than, one_of, whole_number

GATES = range(1, len(GATE_DECKS) + 1)


class Section(StrEnum):
    """What a file's `deck` column names. A game parts the items by rarity and the Gate cards by gate."""

    ITEM = "item"
    GATE = "gate"
    LUCKY = "lucky"
    ACTION = "action"
    PUZZLE = "puzzle"


def section(cell: str) -> Section:
    return Section(one_of(cell, list(Section)))


def item(cell: str) -> str:
    return read_item(cell).value


def count(cell: str) -> str:
    return str(whole_number(cell, limits.ITEM_COUNTS))


def gate(cell: str) -> str:
    return str(whole_number(cell, GATES))


def items(cell: str) -> str:
    return write_items(read_items(no_longer_than(cell, limits.LONGEST_REMARK)))


def effects(cell: str) -> str:
    return write_effects(read_effects(no_longer_than(cell, limits.LONGEST_REMARK)))


def line(cell: str) -> str:
    """The admin edits it in a one-line field, from which a browser would drop a line break unseen."""
    return no_longer_than(cell.replace("\n", " "), limits.LONGEST_LINE)


card = partial(whole_number, allowed=limits.CARD_NUMBERS)
manner = partial(one_of, words=list(Manner))
remark = partial(no_longer_than, length=limits.LONGEST_REMARK)
question = partial(no_longer_than, length=limits.LONGEST_QUESTION)

# Each column is also a field of the deck's model.
READERS: dict[Section, dict[str, Callable[[str], str]]] = {
    Section.ITEM: {"name": item, "count": count},
    Section.GATE: {"gate": gate, "items": items},
    Section.LUCKY: {"name": line, "text": remark, "effects": effects},
    Section.ACTION: {"manner": manner, "easy": line, "medium": line, "hard": line},
    Section.PUZZLE: {"question": question, "clue": remark, "answer": remark},
}
OPTIONAL_COLUMNS = {"text"}
FACE_COLUMNS = tuple(dict.fromkeys(column for readers in READERS.values() for column in readers))
LAYOUT = Layout(("deck", "card", *FACE_COLUMNS), required=("deck", "card"))

# What a player must not have read before the game.
SECRET_COLUMNS = {
    Section.ACTION: ("easy", "medium", "hard"),
    Section.PUZZLE: ("question", "clue", "answer"),
}
