"""One thing that is wrong, where it is, and where to mend it."""

from dataclasses import dataclass

from django.utils.translation import pgettext

from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck
from companion.boxes.whole import EnvelopeKey

Place = CardKey | EnvelopeKey


@dataclass(frozen=True)
class Fault:
    place: Place | str  # a picture's name, if it is a floor plan or a symbol's drawing
    sentence: str
    unwritten: Place | None = None  # what would mend it by being written
    is_knock_on: bool = False  # mending another fault would mend this one too

    def __str__(self) -> str:
        return self.sentence


def fault(place: Place, words: str, unwritten: Place | None = None, **details: object) -> Fault:
    """`words` may use %(it)s, which is the place as the subject of a sentence."""
    return Fault(place, words % {"it": name_of(place), **details}, unwritten)


def name_of(place: Place) -> str:
    if isinstance(place, EnvelopeKey):
        words = pgettext("subject of a sentence", "Envelope %(number)d")
    elif place.deck == Deck.MAIN:
        words = pgettext("subject of a sentence", "Card %(number)s")
    else:
        words = pgettext("subject of a sentence", "Supplementary card %(number)s")
    return words % {"number": place.number}
