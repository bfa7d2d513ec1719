"""A box that has its cards' texts can be played on screen, or beside cards printed from it."""

from dataclasses import replace
from enum import StrEnum

from companion.campaigns.rules.cards.box import Box, Deck


class Way(StrEnum):
    ON_SCREEN = "on_screen"
    PRINTED = "printed"


def other_ways(box: Box) -> tuple[Way, ...]:
    """Besides the one that the box names. A few texts among many backs do not make a game."""
    if box.on_screen:
        return (Way.PRINTED,)
    decks = (deck for part in box.parts.values() for deck in (part.main, part.supplementary))
    faces = [face for deck in decks for face in deck.cards.values()]
    has_texts = bool(faces) and all(face.text or face.picture for face in faces)
    return tuple(Way) if has_texts and not box.knows_one_route else ()


def played(box: Box, way: Way) -> Box:
    """Either way the group has the cards that are listed, and no others."""
    parts = {
        number: replace(part, main=_complete(part.main), supplementary=_complete(part.supplementary))
        for number, part in box.parts.items()
    }
    return replace(box, parts=parts, on_screen=way is Way.ON_SCREEN, is_printed=way is Way.PRINTED)


def _complete(deck: Deck) -> Deck:
    return replace(deck, size=len(deck.cards))
