"""Packs so small and so plain that a test knows every card."""

from dataclasses import replace

from companion.irongate.packs.files.effects import read_effects
from companion.irongate.rules.dealt.pack import (
    ActionCard,
    GateCard,
    ItemCount,
    LuckyCard,
    Manner,
    Pack,
    PuzzleCard,
)
from companion.irongate.rules.pieces import Item

CASH, CLOTHES, PAPER, BOOKS, BRUSH, SOAP, ROPE, NOODLES, TORCH, CAKE = Item


def stock(*counts):
    """From the top of the deck down."""
    return tuple(ItemCount(item, count) for item, count in counts)


def gates(*prices, players=8):
    """The same four Gate cards for everyone."""
    return tuple(GateCard(gate, price) for gate, price in enumerate(prices, 1) for _ in range(players))


def lucky(*effects):
    return tuple(LuckyCard(f"Luck {number}", read_effects(cell)) for number, cell in enumerate(effects, 1))


def actions(count, manner=Manner.ACT):
    return tuple(ActionCard(manner, f"easy {n}", f"medium {n}", f"hard {n}") for n in range(1, count + 1))


def puzzles(count):
    return tuple(PuzzleCard(f"question {n}", f"clue {n}", f"answer {n}") for n in range(1, count + 1))


# Every Common that is drawn is Cash. The first Rares are Rope, then Soap.
PLAIN = Pack(
    "Plain",
    stock((CASH, 40), (ROPE, 1), (SOAP, 1), *((item, 6) for item in Item if item is not CASH)),
    gates((CASH, CASH, ROPE), (BOOKS,), (SOAP, SOAP), (CASH,)),
    lucky("discard 1 common"),
    actions(3),
    puzzles(8),
)


def pack(**changes):
    return replace(PLAIN, **changes)
