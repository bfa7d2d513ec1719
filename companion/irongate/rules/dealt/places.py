"""Where a card can lie. These are stored with the facts that move cards."""

from dataclasses import dataclass
from enum import StrEnum

from companion.irongate.rules.dealt.pack import Deck

# The tablet has a seat too. No player's name is empty.
BOARD = ""


class Spot(StrEnum):
    DECK = "deck"
    UNDER = "under"  # below the deck, in order
    DISCARDS = "discards"
    HAND = "hand"
    CHOICE = "choice"  # drawn, but not all of them will be kept


@dataclass(frozen=True)
class Pile:
    deck: Deck
    spot: Spot
    player: str = ""
