"""No card is ever made or lost."""

from collections import Counter

from companion.irongate.rules.dealt.pack import Deck, Pack
from companion.irongate.rules.dealt.state import Cards


def miscounts(cards: Cards, pack: Pack) -> list[str]:
    """How the cards in all piles differ from the pack's, if they do."""
    found: dict[Deck, list[int]] = {deck: [] for deck in Deck}
    for pile, there in cards.piles.items():
        found[pile.deck] += there
    return [
        _difference(deck, Counter(found[deck]), Counter(range(size)))
        for deck, size in pack.sizes.items()
        if sorted(found[deck]) != list(range(size))
    ]


def _difference(deck: Deck, found: Counter[int], expected: Counter[int]) -> str:
    lost, made = sorted((expected - found).elements()), sorted((found - expected).elements())
    return f"{deck} cards: lost {lost}, made {made}"
