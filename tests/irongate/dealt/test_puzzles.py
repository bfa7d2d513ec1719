"""Puzzles: solved on one's own phone, and judged by the player to the right."""

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.moves import Keep, Say
from companion.irongate.rules.dealt.own_view import Judging, PuzzleView
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.refusal import Why
from tests.irongate.dealt.packs import CASH, ROPE, pack, puzzles
from tests.irongate.dealt.party import Party
from tests.irongate.rules.party import refused


def test_the_clue_is_shown_on_request_also_during_another_turn():
    party = Party().draw_puzzle().play("Ada", moves.EndTurn())
    assert party.own("Ada").puzzle == PuzzleView("question 1", None)
    party.play("Ada", moves.TakeClue("Ada"))
    assert party.own("Ada").puzzle == PuzzleView("question 1", "clue 1")
    with refused(Why.CLUE_ALREADY_TAKEN):
        party.play("Ada", moves.TakeClue("Ada"))


def test_the_player_to_the_right_sees_the_answer_only_once_one_has_been_given():
    party = Party(players=4).reach("say")
    assert [party.own(name).judging for name in party.game.names] == [None] * 4
    party.play("Ada", Say("a shadow"))
    judging = Judging("question 1", "a shadow", "answer 1")
    assert [party.own(name).judging for name in party.game.names] == [None, None, None, judging]
    party.play("Bo", moves.Answer(True))
    assert [party.own(name).judging for name in party.game.names] == [None] * 4


@pytest.mark.parametrize(
    ("clue", "correct", "reward"),
    [(False, True, [ROPE]), (True, True, [CASH]), (False, False, []), (True, False, [])],
)
def test_the_reward_is_dealt(clue, correct, reward):
    party = Party().reach("say").play("Ada", *[moves.TakeClue("Ada")] * clue, Say())
    party.play("Noor", moves.Answer(correct))
    assert (party.hand("Ada"), party.own("Ada").puzzle) == ([CASH] * 3 + reward, None)
    assert party.standing == ("Ada", Step.ROLL)


def test_a_solver_may_give_up_but_not_call_themselves_right():
    party = Party().reach("say")
    with refused(Why.CHECKER_JUDGES):
        party.play("Ada", moves.Answer(True))
    assert party.play("Ada", moves.Answer(False)).standing == ("Ada", Step.ROLL)
    assert party.hand("Ada") == [CASH] * 3


@pytest.mark.parametrize("move", [Say("on second thoughts"), moves.TakeClue("Ada")])
def test_an_answer_once_given_stands(move):
    with refused(Why.ANSWER_IS_GIVEN):
        Party().reach("judge").play("Ada", move)


def test_a_puzzle_is_not_answered_before_the_next_turn():
    with refused(Why.ONLY_TRADING_LEFT):
        Party().draw_puzzle().play("Ada", Say("at once"))
    with refused(Why.NO_PUZZLE):
        Party().play("Ada", Say("to nothing"))


def test_puzzle_choice_shows_three_questions_and_no_clue_until_one_is_kept():
    party = Party(puzzle_choice=True).draw_puzzle()
    assert party.own("Ada").choice == ("question 1", "question 2", "question 3")
    assert party.own("Ada").puzzle is None
    with refused(Why.KEEP_FIRST):
        party.play("Ada", moves.TakeClue("Ada"))
    party.play("Ada", Keep(2))
    assert (party.own("Ada").puzzle.question, party.own("Ada").choice) == ("question 2", ())


def test_the_other_two_go_under_the_deck_and_come_before_the_discards():
    party = Party(pack(puzzles=puzzles(5)), puzzle_choice=True).draw_puzzle().play("Ada", Keep(2)).go_round()
    party.play("Ada", moves.Answer(False)).draw_puzzle()
    assert party.own("Ada").choice == ("question 4", "question 5", "question 1")
    party.play("Ada", Keep(3), moves.EndTurn()).draw_puzzle()
    assert party.own("Kai").choice == ("question 3", "question 4", "question 5")


def test_puzzle_choice_makes_do_with_the_cards_that_are_left():
    party = Party(pack(puzzles=puzzles(3)), puzzle_choice=True)
    party.draw_puzzle().play("Ada", Keep(1), moves.EndTurn()).draw_puzzle()
    assert party.own("Kai").choice == ("question 2", "question 3")
    party.play("Kai", Keep(1), moves.EndTurn()).draw_puzzle()
    assert party.own("Noor").puzzle.question == "question 3"
    assert party.standing == ("Noor", Step.TRADE)
