"""How hard each Gate card is: the turns spent in front of it, for each time that it was passed.

Turns of holders who never passed count too. Leaving them out would flatter the hardest cards most.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import mean

from benchmarks.balance.outcome import Outcome, Stay
from companion.irongate.rules.dealt.pack import Deck, Pack
from companion.irongate.rules.pieces import Item

FEWEST_PASSES = 10  # with fewer, a standard error means little


@dataclass(frozen=True)
class Hardness:
    price: tuple[Item, ...]
    holders: int
    passes: int
    turns: float
    error: float  # the standard error of `turns`


def measure_gate(pack: Pack, gate: Deck, outcomes: Sequence[Outcome]) -> list[Hardness]:
    """Easiest first. A card that was passed too seldom is left out."""
    stays: list[list[Stay]] = [[] for _ in pack.prices[gate]]
    for outcome in outcomes:
        for stay in outcome.stays:
            if stay.gate is gate:
                stays[stay.card].append(stay)
    measured = filter(None, map(measure_card, pack.prices[gate], stays))
    return sorted(measured, key=lambda card: card.turns)


def measure_card(price: tuple[Item, ...], stays: Sequence[Stay]) -> Hardness | None:
    passes = sum(stay.passed for stay in stays)
    if passes < FEWEST_PASSES:
        return None
    turns = sum(stay.turns for stay in stays) / passes
    # The error of a ratio of sums. A game deals a card once at most, so its stays are independent.
    error = sqrt(sum((stay.turns - turns * stay.passed) ** 2 for stay in stays)) / passes
    return Hardness(price, len(stays), passes, turns, error)


def against_fellows(card: Hardness, cards: Sequence[Hardness]) -> float:
    """The card's turns as a share of the mean of the gate's other cards."""
    return card.turns / mean([other.turns for other in cards if other is not card] or [card.turns])
