"""What the pieces are called."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from django.utils.translation import pgettext_lazy

from companion.irongate.rules.commissary import Trade
from companion.irongate.rules.dealt.pack import Deck, Manner
from companion.irongate.rules.figures import Figure
from companion.irongate.rules.pieces import Area, Difficulty, Item

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

NAMES: dict[StrEnum, "StrOrPromise"] = {
    Item.CASH: pgettext_lazy("item", "Cash"),
    Item.CLOTHES: pgettext_lazy("item", "Clothes"),
    Item.TOILET_PAPER: pgettext_lazy("item", "Toilet Paper"),
    Item.BOOKS: pgettext_lazy("item", "Books"),
    Item.TOOTHBRUSH: pgettext_lazy("item", "Toothbrush"),
    Item.SOAP: pgettext_lazy("item", "Soap"),
    Item.ROPE: pgettext_lazy("item", "Rope"),
    Item.INSTANT_NOODLES: pgettext_lazy("item", "Instant Noodles"),
    Item.FLASHLIGHT: pgettext_lazy("item", "Flashlight"),
    Item.CAKE: pgettext_lazy("item", "Cake"),
    Area.CELLBLOCK: pgettext_lazy("area", "Cellblock"),
    Area.YARD: pgettext_lazy("area", "Yard"),
    Area.CAFETERIA: pgettext_lazy("area", "Cafeteria"),
    Area.OFFICE: pgettext_lazy("area", "Warden’s Office"),
    Area.FREEDOM: pgettext_lazy("area", "Freedom"),
    Difficulty.EASY: pgettext_lazy("difficulty", "Easy"),
    Difficulty.MEDIUM: pgettext_lazy("difficulty", "Medium"),
    Difficulty.HARD: pgettext_lazy("difficulty", "Hard"),
    Deck.COMMON: pgettext_lazy("deck", "Common"),
    Deck.RARE: pgettext_lazy("deck", "Rare"),
    Deck.LUCKY: pgettext_lazy("deck", "Lucky"),
    Deck.ACTION: pgettext_lazy("deck", "Action"),
    Deck.PUZZLE: pgettext_lazy("deck", "Puzzle"),
    Deck.GATE_1: pgettext_lazy("deck", "Gate 1"),
    Deck.GATE_2: pgettext_lazy("deck", "Gate 2"),
    Deck.GATE_3: pgettext_lazy("deck", "Gate 3"),
    Deck.GATE_4: pgettext_lazy("deck", "Gate 4"),
    Manner.ACT: pgettext_lazy("manner", "Act it out"),
    Manner.DRAW: pgettext_lazy("manner", "Draw it"),
    Figure.TURNS: pgettext_lazy("figure", "Turns"),
    Figure.ACTIONS: pgettext_lazy("figure", "Actions won"),
    Figure.GUESSES: pgettext_lazy("figure", "Right guesses"),
    Figure.PUZZLES: pgettext_lazy("figure", "Puzzles solved"),
    Figure.TRADES: pgettext_lazy("figure", "Trades"),
}


def name_of(piece: StrEnum) -> str:
    return str(NAMES.get(piece, piece.value))


def listed(items: Iterable[Item]) -> str:
    counted = Counter(items).items()
    return ", ".join(
        f"{count}\xa0×\xa0{name_of(item)}" if count > 1 else name_of(item) for item, count in counted
    )


def exchange(trade: Trade) -> str:
    return f"{listed(trade.give)} → {name_of(trade.get)}"
