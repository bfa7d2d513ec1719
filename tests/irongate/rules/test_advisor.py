from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from companion.irongate.rules.advisor import Advice, advise
from companion.irongate.rules.commissary import Trade, bought_by, check
from companion.irongate.rules.pieces import PRISON_AREAS, Area, Item
from companion.irongate.rules.refusal import Refusal


def shortfall(hand, gate):
    held, needed = Counter(hand), Counter(gate)
    lacking, spare_cakes = needed - held, (held - needed)[Item.CAKE]
    return max(lacking[Item.CAKE], lacking.total() - spare_cakes)


def after_any_trade(hand, area):
    for give in {*combinations(hand, 1), *combinations(hand, 3)}:
        with suppress(Refusal):
            kept = list((Counter(hand) - Counter(give)).elements())
            yield from (tuple(sorted([*kept, get])) for get in bought_by(give, area))


def search_everything(hand, area, gate):
    """The fewest items missing from any hand that trades can reach, and the fewest trades for that."""
    reached = {tuple(sorted(hand))}
    seen, results, trades = set(reached), [], 0
    while reached:
        results.append((min(shortfall(each, gate) for each in reached), trades))
        if results[-1][0] == 0:
            break
        reached = {later for each in reached for later in after_any_trade(each, area)} - seen
        seen |= reached
        trades += 1
    return min(results)


def follow(advice, hand, area, gate):
    held = Counter(hand)
    for trade in advice.trades:
        check(trade, area)
        assert Counter(trade.give) <= held
        held = held - Counter(trade.give) + Counter([trade.get])
    paid_in_kind = Counter(gate) - Counter(advice.missing) - Counter(advice.cake_pays_for)
    assert paid_in_kind + Counter({Item.CAKE: len(advice.cake_pays_for)}) <= held


def deal(chance, cards, gate_size):
    """Few kinds of item in a hand make the triples and pairs that trading turns on."""
    kinds = chance.sample(list(Item), chance.randint(2, 6))
    gate = chance.choices(list(Item), weights=[5] * 9 + [1], k=gate_size)
    return chance.choices(kinds, k=cards), chance.choice(PRISON_AREAS), gate


@pytest.mark.parametrize("cards", range(8))
def test_it_agrees_with_an_exhaustive_search(cards):
    chance = Random(cards)
    for _ in range(40 if cards < 6 else 12):
        dealt = deal(chance, cards, chance.randint(1, 4))
        advice = advise(*dealt)
        follow(advice, *dealt)
        assert (len(advice.missing), len(advice.trades)) == search_everything(*dealt), dealt


def test_every_plan_for_a_large_hand_is_legal():
    chance = Random(1)
    for _ in range(300):
        dealt = deal(chance, chance.randint(8, 30), chance.randint(3, 8))
        follow(advise(*dealt), *dealt)


def test_cake_pays_at_the_gate_with_no_trade():
    advice = advise([Item.CAKE, Item.CASH], Area.YARD, [Item.CASH, Item.SOAP])
    assert advice == Advice(trades=(), cake_pays_for=(Item.SOAP,), missing=())


def test_rares_top_up_a_single_common():
    advice = advise([Item.CASH, Item.SOAP, Item.SOAP], Area.YARD, [Item.FLASHLIGHT])
    top_up = Trade((Item.SOAP,), Item.CASH)
    assert advice.trades == (top_up, top_up, Trade((Item.CASH,) * 3, Item.FLASHLIGHT))


def test_what_is_left_missing_is_the_cheaper_item():
    assert advise([Item.SOAP], Area.CELLBLOCK, [Item.ROPE, Item.BOOKS]).missing == (Item.BOOKS,)
