"""The cards that a dealt game is played with. A game's log keeps its own copy, so this is a stored format."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from companion.irongate.rules.pieces import COMMON, PRISON_AREAS, RARE, Area, Difficulty, Item

STARTING_ITEMS = 3


class Deck(StrEnum):
    COMMON = "common"
    RARE = "rare"
    LUCKY = "lucky"
    ACTION = "action"
    PUZZLE = "puzzle"
    GATE_1 = "gate 1"
    GATE_2 = "gate 2"
    GATE_3 = "gate 3"
    GATE_4 = "gate 4"


ITEM_DECKS = (Deck.COMMON, Deck.RARE)
GATE_DECKS = (Deck.GATE_1, Deck.GATE_2, Deck.GATE_3, Deck.GATE_4)
GATE_OUT_OF: dict[Area, Deck] = dict(zip(PRISON_AREAS, GATE_DECKS, strict=True))
GATE_INTO = {area.beyond_the_gate: deck for area, deck in GATE_OUT_OF.items()}


def deck_of(item: Item) -> Deck:
    return Deck.COMMON if item in COMMON else Deck.RARE


class Verb(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    GIVE = "give"
    TAKE = "take"
    SWAP = "swap"


class Rarity(StrEnum):
    COMMON = "common"
    RARE = "rare"
    ANY = "any"

    @property
    def decks(self) -> tuple[Deck, ...]:
        return ITEM_DECKS if self is Rarity.ANY else (Deck(self.value),)


class Whom(StrEnum):
    SELF = "self"
    LEFT = "left"
    RIGHT = "right"
    CHOSEN = "chosen"
    OTHERS = "others"


@dataclass(frozen=True)
class Effect:
    """One thing that a Lucky card does.

    `whom` is who draws or discards, or the other party to a gift, a theft or a swap. The player picks which
    of their own items go, unless `at_random`. Another player's items always go at random.
    """

    verb: Verb
    count: int
    rarity: Rarity
    whom: Whom = Whom.SELF
    at_random: bool = False

    @property
    def leaves_a_pick(self) -> bool:
        discards_own = self.verb is Verb.DISCARD and self.whom is Whom.SELF
        return (discards_own or self.verb in (Verb.GIVE, Verb.SWAP)) and not self.at_random


ONE_OTHER = (Whom.LEFT, Whom.RIGHT, Whom.CHOSEN)
WHOM_FOR: dict[Verb, tuple[Whom, ...]] = {
    Verb.DRAW: tuple(Whom),
    Verb.DISCARD: tuple(Whom),
    Verb.GIVE: ONE_OTHER,
    Verb.TAKE: (*ONE_OTHER, Whom.OTHERS),
    Verb.SWAP: ONE_OTHER,
}
# A draw has to name its deck.
RARITIES_FOR = {**dict.fromkeys(Verb, tuple(Rarity)), Verb.DRAW: (Rarity.COMMON, Rarity.RARE)}


@dataclass(frozen=True)
class LuckyCard:
    name: str
    effects: tuple[Effect, ...]
    text: str = ""


class Manner(StrEnum):
    ACT = "act"
    DRAW = "draw"


@dataclass(frozen=True)
class ActionCard:
    manner: Manner
    easy: str
    medium: str
    hard: str

    def word(self, difficulty: Difficulty) -> str:
        return {Difficulty.EASY: self.easy, Difficulty.MEDIUM: self.medium, Difficulty.HARD: self.hard}[
            difficulty
        ]


@dataclass(frozen=True)
class PuzzleCard:
    question: str
    clue: str
    answer: str


@dataclass(frozen=True)
class GateCard:
    gate: int  # 1 to 4
    items: tuple[Item, ...]


@dataclass(frozen=True)
class ItemCount:
    item: Item
    count: int


@dataclass(frozen=True)
class Pack:
    """In a game, a card is known by its deck and its position in that deck's list here."""

    name: str
    item_counts: tuple[ItemCount, ...] = ()
    gates: tuple[GateCard, ...] = ()
    lucky: tuple[LuckyCard, ...] = ()
    actions: tuple[ActionCard, ...] = ()
    puzzles: tuple[PuzzleCard, ...] = ()

    @cached_property
    def items(self) -> dict[Deck, tuple[Item, ...]]:
        every = [each.item for each in self.item_counts for _ in range(each.count)]
        return {
            Deck.COMMON: tuple(item for item in every if item in COMMON),
            Deck.RARE: tuple(item for item in every if item in RARE),
        }

    @cached_property
    def prices(self) -> dict[Deck, tuple[tuple[Item, ...], ...]]:
        return {
            deck: tuple(card.items for card in self.gates if card.gate == gate)
            for gate, deck in enumerate(GATE_DECKS, start=1)
        }

    @property
    def sizes(self) -> dict[Deck, int]:
        others = {Deck.LUCKY: self.lucky, Deck.ACTION: self.actions, Deck.PUZZLE: self.puzzles}
        return {
            deck: len(cards) for decks in (self.items, others, self.prices) for deck, cards in decks.items()
        }


@dataclass(frozen=True)
class Shortage:
    deck: Deck
    needed: int
    held: int


def shortages(pack: Pack, players: int) -> list[Shortage]:
    """The decks that are too small for a game of this size."""
    needs = {
        Deck.COMMON: STARTING_ITEMS * players,
        Deck.ACTION: 1,
        Deck.PUZZLE: players,
        **dict.fromkeys(GATE_DECKS, players),
    }
    sizes = pack.sizes
    return [Shortage(deck, needed, sizes[deck]) for deck, needed in needs.items() if sizes[deck] < needed]


def unpayable_gates(pack: Pack) -> list[GateCard]:
    """The Gate cards that ask for more of an item than the pack has."""
    stock = Counter({each.item: each.count for each in pack.item_counts})
    return [card for card in pack.gates if Counter(card.items) - stock]
