"""A deck's cards, with the key cards of its locks."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.boxes.card_text import Block, lay_out
from companion.boxes.files.contents import Face
from companion.boxes.models import Deck, Kind, Picture
from companion.boxes.printing.source import NO_SYMBOL, Source, listed
from companion.boxes.printing.steps import Step, steps_of, unlocking, with_key


@dataclass(frozen=True)
class PrintedCard:
    number: str
    title: str = ""
    picture: Picture | None = None
    blocks: Sequence[Block] = ()
    first_steps: Sequence[Step] = ()  # before its text is read
    steps: Sequence[Step] = ()
    symbol: str = ""
    drawing: Picture | None = None


def printed_deck(source: Source, deck: Deck) -> list[PrintedCard]:
    cards = {
        key.number: _card(source, key.number, face) for key, face in source.cards.items() if key.deck == deck
    }
    if deck == Deck.MAIN:
        cards |= {code: _key_card(code, opened) for code, opened in source.locks.items() if code not in cards}
    return [cards[number] for number in sorted(cards)]


def _card(source: Source, number: str, face: Face) -> PrintedCard:
    # Any other card's links may be answers.
    options = sorted(listed(face, "next")) if face.get("kind") in (Kind.STORY, Kind.CHOICE) else []
    text = lay_out(face.get("text", ""), options)
    symbol = "" if face.get("symbol", "").casefold() == NO_SYMBOL else face.get("symbol", "")
    return PrintedCard(
        number,
        text.title,
        source.pictures.get(face.get("picture", "")),
        text.blocks,
        list(unlocking(source, number)),
        list(steps_of(source, face, text.options)),
        symbol,
        source.drawing(symbol),
    )


def _key_card(code: str, envelopes: Sequence[int]) -> PrintedCard:
    return PrintedCard(code, _("The lock opens"), steps=list(with_key(envelopes)))
