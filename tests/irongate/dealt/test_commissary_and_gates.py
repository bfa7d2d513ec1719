"""The Commissary, the gates and the advisor, held against a real hand."""

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.moves import FollowAdvice
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.moves import PassGate, TradeAtCommissary
from companion.irongate.rules.pieces import Area
from companion.irongate.rules.refusal import Why
from tests.irongate.dealt.packs import BOOKS, CAKE, CASH, NOODLES, ROPE, SOAP, TORCH, gates, pack, stock
from tests.irongate.dealt.party import Party
from tests.irongate.rules.party import refused


def trading(hand, **options):
    """Ada's first gate asks for Cash, Cash and Rope."""
    return Party(**options).hold(Ada=hand).reach_trading()


@pytest.mark.parametrize(
    ("give", "get"),
    [
        ((BOOKS, BOOKS, BOOKS), TORCH),
        ((BOOKS, CAKE, BOOKS), TORCH),
        ((ROPE,), BOOKS),
        ((ROPE, NOODLES, CAKE), TORCH),
        ((SOAP,), TORCH),
        ((CAKE,), TORCH),
    ],
)
def test_a_trade_takes_what_is_given_and_hands_out_what_is_asked_for(give, get):
    party = trading([CASH, *give]).play("Ada", TradeAtCommissary(give, get))
    assert party.hand("Ada") == [CASH, get]
    assert party.standing == ("Ada", Step.TRADE)


@pytest.mark.parametrize(
    ("give", "get", "why"),
    [
        ((BOOKS, BOOKS, BOOKS), ROPE, Why.NOT_IN_HAND),
        ((TORCH,), CASH, Why.NOT_IN_HAND),
        ((SOAP,), CAKE, Why.NO_CAKE_FOR_SALE),
        ((ROPE,), TORCH, Why.NOT_THE_ROOM_ITEM),
        ((BOOKS, BOOKS, SOAP), ROPE, Why.THREE_DO_NOT_MATCH),
    ],
)
def test_a_trade_must_be_legal_and_in_the_hand(give, get, why):
    with refused(why):
        trading([BOOKS, BOOKS, SOAP, ROPE, CAKE]).play("Ada", TradeAtCommissary(give, get))


def test_the_commissary_sells_only_what_is_in_no_hand():
    party = Party(pack(item_counts=stock((CASH, 12), (SOAP, 1), (ROPE, 1)))).hold(Kai=[ROPE]).reach_trading()
    with refused(Why.SOLD_OUT):
        party.play("Ada", TradeAtCommissary((CASH,) * 3, ROPE))
    party.play("Ada", moves.EndTurn()).reach_trading()
    party.play("Kai", TradeAtCommissary((ROPE,), CASH), moves.EndTurn()).reach_trading()
    assert party.play("Noor", TradeAtCommissary((CASH,) * 3, ROPE)).hand("Noor") == [ROPE]


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ([CASH, CASH, ROPE], []),
        ([CASH, CASH, CASH, ROPE, CAKE], [CASH, CAKE]),
        ([CASH, CASH, BOOKS, CAKE], [BOOKS]),
        ([CASH, ROPE, CAKE, CAKE], [CAKE]),
        ([CAKE, CAKE, CAKE], []),
    ],
)
def test_a_gate_takes_its_price_and_cake_only_for_what_is_missing(hand, left):
    party = trading(hand).play("Ada", PassGate())
    assert (party.hand("Ada"), party.game.player("Ada").area) == (left, Area.YARD)
    assert party.own("Ada").next_gate.price == [BOOKS]
    assert party.standing == ("Kai", Step.ROLL)


@pytest.mark.parametrize(
    ("hand", "lacking"),
    [([], [CASH, CASH, ROPE]), ([CASH, ROPE, BOOKS], [CASH]), ([CASH, CAKE], [CASH]), ([CASH] * 3, [ROPE])],
)
def test_a_gate_stays_shut_while_anything_is_lacking(hand, lacking):
    party = trading(hand)
    assert party.own("Ada").next_gate.lacking == lacking
    with refused(Why.GATE_NOT_PAID):
        party.play("Ada", PassGate())


def test_a_cake_on_the_gate_card_is_not_spent_twice():
    party = Party(pack(gates=gates(*[(ROPE, CAKE)] * 4))).hold(Ada=[CAKE]).reach_trading()
    with refused(Why.GATE_NOT_PAID):
        party.play("Ada", PassGate())
    assert party.hold(Ada=[CAKE, CAKE]).play("Ada", PassGate()).hand("Ada") == []


def test_four_gates_in_four_turns_lead_to_freedom():
    party = Party().hold(Ada=[CASH, CASH, CASH, BOOKS, SOAP, SOAP, ROPE])
    for area in (Area.YARD, Area.CAFETERIA, Area.OFFICE):
        party.reach_trading().play("Ada", PassGate())
        assert (party.game.player("Ada").area, party.game.winner) == (area, None)
        party.reach_trading().play("Kai", moves.EndTurn()).reach_trading().play("Noor", moves.EndTurn())
    party.reach_trading().play("Ada", PassGate())
    assert (party.game.winner, party.hand("Ada"), party.own("Ada").next_gate) == ("Ada", [], None)


def test_after_the_commissary_the_gate_waits_for_the_next_turn():
    party = trading([CASH, CASH, SOAP]).play("Ada", TradeAtCommissary((SOAP,), ROPE))
    with refused(Why.COMMISSARY_WAS_THE_CHOICE):
        party.play("Ada", PassGate())
    assert party.go_round().reach_trading().play("Ada", PassGate()).game.player("Ada").area is Area.YARD


def test_with_unlimited_trading_one_gate_follows_the_trades():
    party = trading([CASH, CASH, BOOKS, SOAP], unlimited_trading=True)
    party.play("Ada", TradeAtCommissary((SOAP,), ROPE), PassGate())
    assert (party.game.player("Ada").area, party.standing) == (Area.YARD, ("Kai", Step.ROLL))


def test_the_advisors_trades_are_made_in_one_move_and_the_gate_waits():
    party = trading([CASH, BOOKS, BOOKS, BOOKS, TORCH])
    assert len(party.own("Ada").advice.trades) == 2
    party.play("Ada", FollowAdvice())
    assert party.hand("Ada") == [CASH, CASH, ROPE]
    with refused(Why.COMMISSARY_WAS_THE_CHOICE):
        party.play("Ada", PassGate())
    assert party.undo("Ada").hand("Ada") == [CASH, BOOKS, BOOKS, BOOKS, TORCH]


def test_the_advisor_works_from_the_seats_own_area_and_gate():
    party = Party().hold(Kai=[ROPE, SOAP]).play("board", moves.MoveToken("Kai", Area.CAFETERIA))
    assert party.own("Kai").advice.missing == (SOAP,)
    assert party.hold(Kai=[NOODLES, SOAP]).own("Kai").advice.missing == ()


@pytest.mark.parametrize("hand", [[], [CASH, CASH, ROPE]])
def test_there_may_be_no_advice_to_follow(hand):
    with refused(Why.NO_ADVICE):
        trading(hand).play("Ada", FollowAdvice())


def test_the_advisor_can_be_switched_off():
    party = trading([CASH, CASH, SOAP], no_advisor=True)
    assert (party.own("Ada").advice, party.own("Ada").next_gate.lacking) == (None, [ROPE])
    with refused(Why.NO_ADVISOR):
        party.play("Ada", FollowAdvice())
