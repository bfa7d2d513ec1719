"""The Commissary's exchange rates and room trades."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.irongate.rules.pieces import COMMON, RARE, ROOM_ITEMS, Area, Item
from companion.irongate.rules.refusal import Refusal, Why

FOR_SALE = tuple(item for item in Item if item is not Item.CAKE)
RARE_FOR_SALE = tuple(item for item in FOR_SALE if item in RARE)


@dataclass(frozen=True)
class Trade:
    give: tuple[Item, ...]
    get: Item


def check(trade: Trade, area: Area) -> None:
    """Raises the reason why the Commissary will not make this trade here."""
    if trade.get in bought_by(trade.give, area):
        return
    if trade.get is Item.CAKE:
        raise Refusal(Why.NO_CAKE_FOR_SALE)
    if len(trade.give) == 1:
        raise Refusal(Why.NOT_THE_ROOM_ITEM, item=ROOM_ITEMS[area])
    raise Refusal(Why.THREE_BUY_A_RARE)


def bought_by(give: Sequence[Item], area: Area) -> tuple[Item, ...]:
    """What these items can be traded for. Raises the reason if that is nothing."""
    match give:
        case [item] if item in (ROOM_ITEMS[area], Item.CAKE):
            return FOR_SALE
        case [item] if item in RARE:
            return COMMON
        case [_]:
            raise Refusal(Why.ONE_COMMON_BUYS_NOTHING)
        case [_, _, _] if _are_rare_or_identical(give):
            return RARE_FOR_SALE
        case [_, _, _]:
            raise Refusal(Why.THREE_DO_NOT_MATCH)
        case _:
            raise Refusal(Why.ONE_OR_THREE)


def _are_rare_or_identical(items: Sequence[Item]) -> bool:
    besides_cake = set(items) - {Item.CAKE}
    return len(besides_cake) == 1 or besides_cake <= set(RARE)
