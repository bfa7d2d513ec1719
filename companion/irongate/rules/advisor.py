"""The fewest Commissary trades that pay a Gate card.

Every trade yields one item, so a plan makes each lacking item apart, out of cards that the gate does not
need. Only the few recipes below are worth trying: any other contains one of them. The search therefore
counts kinds of spare cards, and its cost depends on the Gate card rather than on the hand.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from operator import add, sub
from typing import NamedTuple

from companion.irongate.rules.commissary import RARE_FOR_SALE, Trade
from companion.irongate.rules.pieces import COMMON, RARE, ROOM_ITEMS, Area, Item


@dataclass(frozen=True)
class Advice:
    trades: tuple[Trade, ...]
    cake_pays_for: tuple[Item, ...]
    missing: tuple[Item, ...]  # as few as can be, once the trades are made


class Stock(NamedTuple):
    """Spare cards. Room items count among the rares too, and Common items by how many are identical."""

    cakes: int = 0
    room_items: int = 0
    rares: int = 0
    triples: int = 0
    pairs: int = 0
    singles: int = 0


class Cost(NamedTuple):
    """Plans are compared field by field."""

    missing: int = 0
    trades: int = 0
    missing_rares: int = 0
    cards: int = 0


NOTHING = Stock()
CAKE = Stock(cakes=1)
ROOM_ITEM = Stock(room_items=1, rares=1)
TRIPLE = Stock(triples=1)

# A recipe is the stock that it uses up. Rares top up a pair or a single, at one trade each.
RECIPES_FOR_COMMON = {
    CAKE: Cost(cards=1),
    Stock(rares=1): Cost(trades=1, cards=1),
    TRIPLE: Cost(trades=2, cards=3),
    NOTHING: Cost(missing=1),
}
RECIPES_FOR_RARE = {
    CAKE: Cost(cards=1),
    ROOM_ITEM: Cost(trades=1, cards=1),
    TRIPLE: Cost(trades=1, cards=3),
    Stock(rares=3): Cost(trades=1, cards=3),
    Stock(pairs=1, rares=1): Cost(trades=2, cards=3),
    Stock(singles=1, rares=2): Cost(trades=3, cards=3),
    NOTHING: Cost(missing=1, missing_rares=1),
}
RECIPES: dict[Item, dict[Stock, Cost]] = {
    **dict.fromkeys(COMMON, RECIPES_FOR_COMMON),
    **dict.fromkeys(RARE_FOR_SALE, RECIPES_FOR_RARE),
    Item.CAKE: {NOTHING: RECIPES_FOR_RARE[NOTHING]},
}

Plan = tuple[tuple[Item, Stock], ...]


def advise(hand: Iterable[Item], area: Area, gate: Iterable[Item]) -> Advice:
    held, needed, room_item = Counter(hand), Counter(gate), ROOM_ITEMS[area]
    spare = held - needed
    commons_first = tuple(sorted((needed - held).elements(), key=RARE.__contains__))
    plan = _cheapest_plan(commons_first, _stock(spare, room_item))
    # Room trades go first, before another recipe spends a room item as a mere Rare.
    in_order = sorted(plan, key=lambda step: step[1] != ROOM_ITEM)
    return Advice(
        trades=tuple(trade for item, recipe in in_order for trade in _trades(item, recipe, spare, room_item)),
        cake_pays_for=tuple(item for item, recipe in plan if recipe == CAKE),
        missing=tuple(item for item, recipe in plan if recipe == NOTHING),
    )


def _stock(spare: Counter[Item], room_item: Item) -> Stock:
    return Stock(
        cakes=spare[Item.CAKE],
        room_items=spare[room_item],
        rares=sum(spare[item] for item in RARE_FOR_SALE),
        triples=sum(spare[item] // 3 for item in COMMON),
        pairs=sum(spare[item] % 3 == 2 for item in COMMON),
        singles=sum(spare[item] % 3 == 1 for item in COMMON),
    )


def _cheapest_plan(lacking: tuple[Item, ...], stock: Stock) -> Plan:
    @cache
    def cheapest(items: tuple[Item, ...], stock: Stock) -> tuple[Cost, Plan]:
        return min(plans(items, stock)) if items else (Cost(), ())

    def plans(items: tuple[Item, ...], stock: Stock) -> Iterator[tuple[Cost, Plan]]:
        for recipe, cost in RECIPES[items[0]].items():
            left = Stock(*map(sub, stock, recipe))
            if min(left) >= 0:
                later_cost, later_steps = cheapest(items[1:], left)
                yield Cost(*map(add, cost, later_cost)), ((items[0], recipe), *later_steps)
                # Once only Rares are lacking, there is nothing better to save these for.
                if items[0] in RARE and recipe in (CAKE, ROOM_ITEM, TRIPLE):
                    return

    plan = cheapest(lacking, stock)[1]
    cheapest.cache_clear()  # the two functions are a cycle, so it would wait for one long collection
    return plan


def _trades(item: Item, recipe: Stock, spare: Counter[Item], room_item: Item) -> list[Trade]:
    """The recipe in real cards, which it takes out of `spare`."""
    if recipe == ROOM_ITEM:
        spare[room_item] -= 1
        return [Trade((room_item,), item)]
    rares = _take_rares(spare, recipe.rares, room_item)
    common = _take_identical(spare, recipe)
    if common is None:
        return [Trade(rares, item)] if rares else []
    top_ups = [Trade((rare,), common) for rare in rares]
    if item in RARE:
        return [*top_ups, Trade((common,) * 3, item)]
    return [Trade((common,) * 3, room_item), Trade((room_item,), item)]


def _take_rares(spare: Counter[Item], count: int, room_item: Item) -> tuple[Item, ...]:
    """Room items last, since they are worth more."""
    rares = sorted((item for item in spare.elements() if item in RARE_FOR_SALE), key=room_item.__eq__)
    spare.subtract(rares[:count])
    return tuple(rares[:count])


def _take_identical(spare: Counter[Item], recipe: Stock) -> Item | None:
    count = 3 * recipe.triples + 2 * recipe.pairs + recipe.singles
    if not count:
        return None
    common = next(item for item in COMMON if (spare[item] >= 3 if count == 3 else spare[item] % 3 == count))
    spare[common] -= count
    return common
