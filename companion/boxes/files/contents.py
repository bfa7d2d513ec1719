"""What a box holds, as plain values: the common ground of a file and the database."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from companion.boxes.models import Deck

# The known columns of a card's face.
Face = dict[str, str]


class DeckKey(NamedTuple):
    part: int
    deck: str


class CardKey(NamedTuple):
    part: int
    deck: str
    number: str

    @property
    def deck_key(self) -> DeckKey:
        return DeckKey(self.part, self.deck)


@dataclass
class Contents:
    parts: set[int] = field(default_factory=set)
    sizes: dict[DeckKey, int] = field(default_factory=dict)
    cards: dict[CardKey, Face] = field(default_factory=dict)
    # Each story's first card, by the story's number.
    stories: dict[int, CardKey] = field(default_factory=dict)
    sizes_follow_cards: bool = False

    def plus(self, added: "Contents") -> "Contents":
        """What is added wins where it says something, and erases nothing where it does not."""
        faces = {key: self.cards.get(key, {}) | face for key, face in added.cards.items()}
        return Contents(
            self.parts | added.parts,
            self.sizes | added.sizes,
            self.cards | faces,
            self.stories | added.stories,
            self.sizes_follow_cards,
        ).with_sizes_that_follow()

    def with_sizes_that_follow(self) -> "Contents":
        if not self.sizes_follow_cards:
            return self
        counts = self.counts()
        return replace(self, sizes={deck: counts[deck] for deck in self.decks()})

    def decks(self) -> list[DeckKey]:
        return [DeckKey(part, deck) for part in sorted(self.parts) for deck in Deck.values]

    def backs(self) -> set[CardKey]:
        """Every card known to exist. A story entered in the admin may name a first card that has no row."""
        return {*self.cards, *self.stories.values()}

    def counts(self) -> Counter[DeckKey]:
        return Counter(key.deck_key for key in self.backs())
