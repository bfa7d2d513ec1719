from itertools import combinations_with_replacement

import pytest

from companion.irongate.rules.commissary import Trade, bought_by, check
from companion.irongate.rules.pieces import PRISON_AREAS, Area, Item
from companion.irongate.rules.refusal import Why
from tests.irongate.rules.party import refused

COMMON = {"cash", "clothes", "toilet paper", "books", "toothbrush"}
RARE = {"rope", "flashlight", "instant noodles", "soap"}
ROOMS = {"cellblock": "soap", "yard": "rope", "cafeteria": "instant noodles", "office": "flashlight"}


def buys(*give, area="cellblock"):
    return set(bought_by([Item(item) for item in give], Area(area)))


@pytest.mark.parametrize("common", sorted(COMMON))
def test_three_identical_common_buy_a_rare(common):
    assert buys(common, common, common) == RARE


@pytest.mark.parametrize("area", ROOMS)
def test_a_rare_buys_a_common_outside_its_own_area(area):
    assert all(buys(rare, area=area) == COMMON for rare in RARE - {ROOMS[area]})


def test_any_three_rare_buy_a_rare():
    assert all(buys(*three) == RARE for three in combinations_with_replacement([*RARE, "cake"], 3))


@pytest.mark.parametrize(("area", "item"), ROOMS.items())
def test_the_room_item_buys_anything_but_cake(area, item):
    assert buys(item, area=area) == COMMON | RARE


@pytest.mark.parametrize("area", PRISON_AREAS)
def test_cake_pays_as_the_room_item(area):
    assert buys("cake", area=area) == COMMON | RARE


def test_cake_makes_up_three_identical_common():
    assert buys("books", "cake", "books") == buys("cake", "cake", "books") == RARE


@pytest.mark.parametrize(
    ("give", "get", "why"),
    [
        (["soap"], "cake", Why.NO_CAKE_FOR_SALE),
        (["cake"], "cake", Why.NO_CAKE_FOR_SALE),
        (["cash"] * 3, "cake", Why.NO_CAKE_FOR_SALE),
        (["rope"] * 3, "cake", Why.NO_CAKE_FOR_SALE),
        (["rope"], "soap", Why.NOT_THE_ROOM_ITEM),
        (["cash"], "books", Why.ONE_COMMON_BUYS_NOTHING),
        (["cash"] * 3, "books", Why.THREE_BUY_A_RARE),
        (["rope"] * 3, "books", Why.THREE_BUY_A_RARE),
        (["cash", "cash", "books"], "rope", Why.THREE_DO_NOT_MATCH),
        (["cash", "cake", "books"], "rope", Why.THREE_DO_NOT_MATCH),
        (["cash", "soap", "soap"], "rope", Why.THREE_DO_NOT_MATCH),
        (["cash"] * 2, "rope", Why.ONE_OR_THREE),
        (["cash"] * 4, "rope", Why.ONE_OR_THREE),
        ([], "rope", Why.ONE_OR_THREE),
    ],
)
def test_a_refused_trade_says_why(give, get, why):
    with refused(why):
        check(Trade(tuple(map(Item, give)), Item(get)), Area.CELLBLOCK)
