"""What items are worth to a bot, given its hand and its Gate cards."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from random import Random

from companion.irongate.rules.dealt.own_view import OwnView
from companion.irongate.rules.pieces import RARE, ROOM_ITEMS, Item


class Worth(IntEnum):
    COMMON = 1
    COMMON_FOR_LATER = 2
    RARE = 3
    RARE_FOR_LATER = 4
    ROOM_ITEM = 5
    FOR_THE_NEXT_GATE = 6
    CAKE = 7


def lacking(own: OwnView) -> list[Item]:
    return own.next_gate.lacking if own.next_gate else []


def worth_getting(own: OwnView, item: Item) -> Worth:
    return _worth(own, item, copy=own.hand.count(item) + 1)


def worth_keeping(own: OwnView, item: Item) -> Worth:
    return _worth(own, item, copy=own.hand.count(item))


def cheapest_first(own: OwnView, held: Iterable[Item], chance: Random) -> list[Item]:
    """Chance breaks ties, or the order of a hand would make some items scarcer than others."""
    ranked = (
        (_worth(own, item, copy), chance.random(), item)
        for item, count in Counter(held).items()
        for copy in range(1, count + 1)
    )
    return [item for _worth, _lot, item in sorted(ranked)]


def _worth(own: OwnView, item: Item, copy: int) -> Worth:
    """Of the first, second or later copy in a hand: a gate that asks for one has no use for two."""
    now = own.next_gate.price.count(item) if own.next_gate else 0
    later = sum(gate.price.count(item) for gate in own.later_gates)
    if item is Item.CAKE:
        return Worth.CAKE
    if copy <= now:
        return Worth.FOR_THE_NEXT_GATE
    if item is ROOM_ITEMS[own.player.area]:
        return Worth.ROOM_ITEM
    if copy <= now + later:
        return Worth.RARE_FOR_LATER if item in RARE else Worth.COMMON_FOR_LATER
    return Worth.RARE if item in RARE else Worth.COMMON
