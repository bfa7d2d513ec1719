"""Where the cards lie."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion.irongate.rules.dealt.facts import CardsMoved
from companion.irongate.rules.dealt.pack import ITEM_DECKS, Deck, Pack
from companion.irongate.rules.dealt.places import Pile, Spot
from companion.irongate.rules.dealt.state import Cards, Change
from companion.irongate.rules.pieces import Item


def whole_decks(pack: Pack) -> dict[Pile, tuple[int, ...]]:
    return {Pile(deck, Spot.DECK): tuple(range(size)) for deck, size in pack.sizes.items()}


def gathered(cards: Cards) -> Cards:
    """For a new game. Words and puzzles that have been seen wait in the discards, so as not to come again."""
    piles = whole_decks(cards.pack)
    for deck in (Deck.ACTION, Deck.PUZZLE):
        unseen = cards.at(deck, Spot.DECK)
        piles[Pile(deck, Spot.DISCARDS)] = tuple(sorted({*piles[Pile(deck, Spot.DECK)]} - {*unseen}))
        piles[Pile(deck, Spot.DECK)] = unseen
    return replace(cards, piles=piles, changes={})


def after_moving(cards: Cards, fact: CardsMoved, turn: int) -> Cards:
    source, target = fact.source, fact.target
    piles, changes = dict(cards.piles), dict(cards.changes)
    piles[source] = tuple(card for card in piles[source] if card not in fact.cards)
    piles[target] = (*piles.get(target, ()), *fact.cards)
    if source.deck in ITEM_DECKS:
        items = [cards.pack.items[source.deck][card] for card in fact.cards]
        if source.spot is Spot.HAND:
            changes[source.player] = _added_up(changes.get(source.player), turn, lost=items)
        if target.spot is Spot.HAND:
            changes[target.player] = _added_up(changes.get(target.player), turn, gained=items)
    return replace(cards, piles=piles, changes=changes)


def _added_up(
    last: Change | None, turn: int, gained: Iterable[Item] = (), lost: Iterable[Item] = ()
) -> Change:
    so_far = last if last and last.turn == turn else Change()
    gains, losses = Counter([*so_far.gained, *gained]), Counter([*so_far.lost, *lost])
    return Change(turn, tuple((gains - losses).elements()), tuple((losses - gains).elements()))
