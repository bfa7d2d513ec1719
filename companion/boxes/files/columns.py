"""The columns of a box file, and how each turns a cell into what the models store."""

import unicodedata
from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext as _

from companion.boxes.models import Card, Deck, Kind
from companion.boxes.pictures.reading import picture_name
from companion.spreadsheets import BadCell, Layout, no_longer_than, one_of, whole_number, whole_numbers

PARTS = range(1, 100)
STORIES = range(1, 10_000)
CARDS = range(10_000)
DECK_SIZES = range(len(CARDS) + 1)
ENVELOPES = range(1000)
# Taken for a symbol's name, one of these would have right codes charged as errors.
PLACEHOLDERS = {"-", "–", "—", "?", "n/a", "na", "nan", "null"}

part = partial(whole_number, allowed=PARTS)
story = partial(whole_number, allowed=STORIES)
deck_size = partial(whole_number, allowed=DECK_SIZES)
deck = partial(one_of, words=Deck.values)
kind = partial(one_of, words=Kind.values)


def card(cell: str) -> str:
    return f"{whole_number(cell, CARDS):04}"


def symbol(cell: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", cell.lower()).split())
    if name in PLACEHOLDERS:
        raise BadCell(
            _("Write “none” for a card without a symbol, or leave the cell empty if you do not know.")
        )
    return _fitting("symbol", name)


def cards(cell: str) -> str:
    return _fitting("next", " ".join(f"{number:04}" for number in whole_numbers(cell, CARDS)))


def envelopes(cell: str) -> str:
    return _fitting("envelope", " ".join(map(str, whole_numbers(cell, ENVELOPES))))


def _fitting(field: str, text: str) -> str:
    return no_longer_than(text, getattr(Card, field).field.max_length)


# What a player must not see before taking the card. Each is also a field of Card.
FACE_READERS: dict[str, Callable[[str], str]] = {
    "symbol": symbol,
    "kind": kind,
    "next": cards,
    "replace": cards,
    "envelope": envelopes,
    "hint1": str,
    "hint2": str,
    "solution": str,
    "text": str,
    "picture": picture_name,
}
FACE_COLUMNS = tuple(FACE_READERS)
LAYOUT = Layout(
    ("part", "deck", "deck_size", "card", "starts", *FACE_COLUMNS), required=("card",), bare="card"
)
