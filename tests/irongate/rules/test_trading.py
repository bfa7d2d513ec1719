import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.pieces import Area, Dice, Item
from companion.irongate.rules.refusal import Why
from companion.irongate.rules.view import view
from tests.irongate.rules.party import Party, refused

SOAP_FOR_ROPE = moves.TradeAtCommissary((Item.SOAP,), Item.ROPE)


@pytest.mark.parametrize("move", [moves.TradeWith("Noor"), moves.PassGate(), moves.EndTurn()])
def test_one_choice_ends_the_turn(move):
    assert Party().draw_puzzle().play(move).standing == ("Kai", "roll")


@pytest.mark.parametrize("move", [moves.TradeWith("Noor"), moves.PassGate()])
def test_the_commissary_allows_many_trades_and_nothing_else(move):
    party = Party().draw_puzzle().play(SOAP_FOR_ROPE, SOAP_FOR_ROPE)
    with refused(Why.COMMISSARY_WAS_THE_CHOICE):
        party.play(move)


def test_a_room_trade_goes_by_where_the_token_stands():
    with refused(Why.NOT_THE_ROOM_ITEM):
        Party().play(moves.MoveToken("Ada", Area.YARD)).draw_puzzle().play(SOAP_FOR_ROPE)


def test_trading_comes_after_the_draw_and_needs_a_partner():
    with refused(Why.ROLL_FIRST):
        Party().play(SOAP_FOR_ROPE)
    with refused(Why.OWN_TRADE):
        Party().draw_puzzle().play(moves.TradeWith("Ada"))


def test_unlimited_trading_allows_any_trades_and_then_one_gate():
    party = Party(unlimited_trading=True).draw_puzzle()
    party.play(moves.TradeWith("Kai"), SOAP_FOR_ROPE, moves.TradeWith("Noor"))
    assert party.standing == ("Ada", "trade")
    assert party.play(moves.PassGate()).standing == ("Kai", "roll")


@pytest.mark.parametrize("move", [moves.PassGate(), moves.EndTurn()])
def test_a_gate_and_the_next_player_work_in_every_phase(move):
    parties = [
        Party().draw_puzzle().go_round(),
        Party(),
        Party().play(moves.Roll(Dice.AA)),
        Party().play(moves.Roll(Dice.AP)),
        Party().perform(),
        Party().draw_puzzle(),
    ]
    assert [each.game.turn.phase for each in parties] == [
        "answer",
        "roll",
        "lucky",
        "draw",
        "action",
        "trade",
    ]
    assert {each.play(move).standing for each in parties} == {("Kai", "roll")}


def test_gates_are_passed_in_order_and_the_fourth_wins():
    party = Party()
    for area in ("yard", "cafeteria", "office"):
        assert party.play(moves.PassGate(), moves.EndTurn(), moves.EndTurn()).game.current.area == area
    party.play(moves.PassGate())
    assert (party.game.winner, party.game.current.area, party.game.turn.round) == ("Ada", "freedom", 4)
    with refused(Why.GAME_IS_OVER):
        party.play(moves.EndTurn())


def test_the_ending_counts_what_each_player_did():
    party = Party().perform().play(moves.Guessed("Noor"), moves.TradeWith("Kai"))
    party.play(moves.MoveToken("Kai", Area.OFFICE), moves.PassGate())
    assert [(each.player.name, dict(each.counts)) for each in view(party.game).results] == [
        ("Kai", {"turns": 1, "actions": 0, "guesses": 0, "trades": 1}),
        ("Ada", {"turns": 1, "actions": 1, "guesses": 0, "trades": 1}),
        ("Noor", {"turns": 0, "actions": 0, "guesses": 1, "trades": 0}),
    ]
