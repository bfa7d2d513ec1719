"""Drawing, discarding and passing cards, for one move. Each fact is folded at once, for the next to see."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from companion.irongate.rules.dealt import facts as dealt
from companion.irongate.rules.dealt.evolve import AnyFact, evolve
from companion.irongate.rules.dealt.pack import ITEM_DECKS, Deck, deck_of
from companion.irongate.rules.dealt.places import Pile, Spot
from companion.irongate.rules.dealt.state import Cards
from companion.irongate.rules.pieces import Item
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game


class Dealer:
    def __init__(self, game: Game, chance: Random) -> None:
        self.game = game
        self.chance = chance
        self.facts: list[AnyFact] = []

    @property
    def cards(self) -> Cards:
        return self.game.cards

    def record(self, *facts: AnyFact) -> None:
        for fact in facts:
            self.facts.append(fact)
            self.game = evolve(self.game, fact)

    def move(self, cards: Sequence[int], source: Pile, target: Pile) -> None:
        if cards:
            self.record(dealt.CardsMoved(tuple(cards), source, target))

    def move_all(self, source: Pile, target: Pile) -> None:
        self.move(self.cards.piles.get(source, ()), source, target)

    def draw(self, deck: Deck, player: str, count: int = 1, spot: Spot = Spot.HAND) -> int:
        """Gives how many there were. If that is too few, the table is told."""
        for drawn in range(count):
            if not self._draw_one(Pile(deck, spot, player)):
                self.record(dealt.DeckRanOut(player, deck))
                return drawn
        return count

    def search(self, item: Item, player: str) -> None:
        """The Commissary looks through the discards too, if the deck has none."""
        deck = deck_of(item)
        if item not in self.cards.items(deck, Spot.DECK):
            if item not in self.cards.items(deck, Spot.DISCARDS):
                raise Refusal(Why.SOLD_OUT, item=item)
            self.rebuild(deck)
        self._move_items([item], Pile(deck, Spot.DECK), Pile(deck, Spot.HAND, player))

    def rebuild(self, deck: Deck) -> None:
        self.move_all(Pile(deck, Spot.DISCARDS), Pile(deck, Spot.DECK))

    def discard(self, deck: Deck, player: str, spot: Spot = Spot.HAND) -> None:
        self.move_all(Pile(deck, spot, player), Pile(deck, Spot.DISCARDS))

    def pay(self, items: Sequence[Item], player: str, to: str = "") -> None:
        """To another player, or else to the discards."""
        require_held(self.cards, items, player)
        for deck in ITEM_DECKS:
            target = Pile(deck, Spot.HAND, to) if to else Pile(deck, Spot.DISCARDS)
            self._move_items(of_deck(items, deck), Pile(deck, Spot.HAND, player), target)

    def at_random(self, player: str, decks: Iterable[Deck], count: int) -> tuple[Item, ...]:
        held = [item for deck in decks for item in self.cards.items(deck, Spot.HAND, player)]
        return tuple(self.chance.sample(held, min(count, len(held))))

    def _draw_one(self, target: Pile) -> bool:
        deck = target.deck
        if not self.cards.at(deck, Spot.DECK):
            if under := self.cards.at(deck, Spot.UNDER):
                self.move(under[:1], Pile(deck, Spot.UNDER), target)
                return True
            self.rebuild(deck)
        if stock := self.cards.at(deck, Spot.DECK):
            self.move([self.chance.choice(stock)], Pile(deck, Spot.DECK), target)
        return bool(stock)

    def _move_items(self, items: Iterable[Item], source: Pile, target: Pile) -> None:
        faces, there = self.cards.pack.items[source.deck], self.cards.piles.get(source, ())
        picked = [
            card
            for item, count in Counter(items).items()
            for card in [each for each in there if faces[each] is item][:count]
        ]
        self.move(picked, source, target)


def of_deck(items: Iterable[Item], deck: Deck) -> list[Item]:
    return [item for item in items if deck_of(item) is deck]


def require_held(cards: Cards, items: Iterable[Item], player: str) -> None:
    """The refusal names cards of this hand, so it is only for the hand's owner."""
    if lacking := cards.lacks(player, items):
        raise Refusal(Why.NOT_IN_HAND, items=lacking)
