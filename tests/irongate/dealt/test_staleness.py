"""A tap on an older screen is refused if it would now mean something else, and only then."""

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.moves import (
    Accept,
    Decline,
    FollowAdvice,
    Keep,
    MakeOffer,
    MoveOn,
    Say,
    Sit,
)
from companion.irongate.rules.dealt.staleness import is_stale
from companion.irongate.rules.pieces import Area, Difficulty, Kind
from tests.irongate.dealt.packs import CASH, ROPE, lucky, pack
from tests.irongate.dealt.party import Party, Stacked


class Upturned(Stacked):
    def choice(self, seq):
        return seq[-1]


@pytest.mark.parametrize("tap", [Accept("Ada"), Decline("ada")])
def test_an_offer_that_has_been_changed(tap):
    party = Party().reach_trading().play("Ada", MakeOffer("Kai", (CASH, CASH)))
    then = party.game
    assert is_stale(tap, then, party.play("Ada", MakeOffer("Kai", get=(CASH, CASH))).game)


def test_an_offer_meant_for_a_turn_that_is_over():
    party = Party().reach_trading()
    then = party.game
    assert not is_stale(MakeOffer("Ada", (CASH,)), then, party.play("Kai", MakeOffer("Ada", (CASH,))).game)
    assert is_stale(MakeOffer("Ada", (CASH,)), then, party.go_round().reach_trading().game)


@pytest.mark.parametrize("step", ["roll", "judge"])
def test_two_taps_on_go_on_pass_over_one_player(step):
    party = Party().reach(step)
    then = party.game
    assert not is_stale(MoveOn(), then, party.play("Kai", MoveOn()).game)
    assert is_stale(MoveOn(), then, party.play("board", MoveOn()).game)


@pytest.mark.parametrize(
    ("step", "again", "tap"),
    [
        ("keep", moves.Guessed("Kai"), Keep(1)),
        ("perform", moves.Draw(Kind.ACTION), moves.Perform(Difficulty.EASY)),
    ],
)
def test_a_step_that_came_round_again_with_other_cards(step, again, tap):
    party = Party().reach(step)
    then, party.chance = party.game, Upturned()
    assert is_stale(tap, then, party.undo("Kai").play("Ada", again).game)


def test_a_verdict_on_an_answer_that_has_been_replaced():
    party = Party().reach("judge")
    then = party.game
    assert is_stale(moves.Answer(True), then, party.undo("Ada").play("Ada", Say("another")).game)


def test_an_answer_to_a_puzzle_that_has_been_redrawn():
    party = Party().reach("say")
    then = party.game
    assert is_stale(Say("old"), then, party.play("board", moves.RedrawPuzzle("Ada")).game)


def test_a_second_tap_does_not_answer_the_lucky_cards_next_question():
    party, tap = Party(pack(lucky=lucky("discard 1 any; discard 1 any"))), moves.FulfilLucky(items=(CASH,))
    then = party.reach("lucky").game
    assert is_stale(tap, then, party.play("Ada", tap).game)


def test_advice_for_a_hand_that_has_changed():
    party = Party().hold(Ada=[ROPE, ROPE]).reach_trading()
    then = party.game
    assert is_stale(FollowAdvice(), then, party.play("board", moves.AdjustHand("Ada", common=1)).game)


@pytest.mark.parametrize(
    ("step", "tap"),
    [
        ("roll", moves.Roll()),
        ("lucky", moves.FulfilLucky()),
        ("keep", Keep(1)),
        ("say", Say()),
        ("judge", moves.Answer(True)),
        ("trade", FollowAdvice()),
        ("trade", Accept("Zed")),
        ("trade", MoveOn()),
        ("trade", Sit("Kai", "phone")),
    ],
)
def test_what_others_do_meanwhile_spoils_no_tap(step, tap):
    party = Party().reach(step)
    then = party.game
    party.claim("phone", "Kai")
    party.play("board", moves.AdjustHand("Kai", rare=1), moves.AddPrisonRule("No props"))
    assert not is_stale(tap, then, party.game)


def test_another_players_offer_does_not_spoil_an_acceptance():
    party = Party().reach_trading().play("Ada", MakeOffer("Kai", (CASH,)))
    then = party.game
    assert not is_stale(Accept("Ada"), then, party.play("Noor", MakeOffer("Ada", (CASH,))).game)


def test_advice_for_a_gate_that_is_no_longer_the_next():
    party = Party().reach_trading()
    then = party.game
    assert is_stale(FollowAdvice(), then, party.play("board", moves.MoveToken("Ada", Area.CAFETERIA)).game)
