"""How long Iron Gate's advisor takes over a large hand."""

from random import Random
from time import perf_counter

from companion.irongate.rules.advisor import advise
from companion.irongate.rules.commissary import FOR_SALE
from companion.irongate.rules.pieces import PRISON_AREAS, Item

HANDS = 300
CARDS_IN_HAND = 30
GATE_SIZES = range(3, 13)


def slowest_answer_seconds() -> float:
    chance = Random(30)
    return max(_answer_seconds(chance) for _ in range(HANDS))


def _answer_seconds(chance: Random) -> float:
    """The hand holds nothing that the gate asks for, which leaves the most to search."""
    gate = chance.choices(chance.sample(FOR_SALE, k=chance.randint(2, 5)), k=chance.choice(GATE_SIZES))
    hand = chance.choices([item for item in Item if item not in gate], k=CARDS_IN_HAND)
    area = chance.choice(PRISON_AREAS)
    began = perf_counter()
    advise(hand, area, gate)
    return perf_counter() - began
