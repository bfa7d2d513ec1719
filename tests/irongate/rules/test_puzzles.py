import pytest

from companion.irongate.rules import facts, moves
from companion.irongate.rules.refusal import Why
from companion.irongate.rules.rewards import Reward
from companion.irongate.rules.view import view
from tests.irongate.rules.party import Party, refused


@pytest.mark.parametrize(
    ("clue", "correct", "rewards"),
    [
        ([], True, (Reward("Ada", rare=1),)),
        ([moves.TakeClue("Ada")], True, (Reward("Ada", common=1),)),
        ([], False, ()),
        ([moves.TakeClue("Ada")], False, ()),
    ],
)
def test_the_rewards(clue, correct, rewards):
    party = Party().draw_puzzle().go_round().play(*clue, moves.Answer(correct))
    assert party.game.rewards == rewards
    assert party.standing == ("Ada", "roll")
    assert party.game.current.puzzle is None


def test_the_answer_comes_at_the_start_of_the_next_turn():
    party = Party().draw_puzzle()
    with refused(Why.ONLY_TRADING_LEFT):
        party.play(moves.Answer(correct=True))
    with refused(Why.ANSWER_FIRST):
        party.go_round().play(moves.Roll())


def test_the_player_before_checks_the_answer():
    assert view(Party().draw_puzzle().go_round().game).checker == "Noor"


def test_the_one_clue_can_be_taken_during_another_players_turn():
    party = Party().draw_puzzle().play(moves.EndTurn(), moves.TakeClue("Ada"))
    assert party.game.record[-1] == facts.ClueTaken("Ada", reader="Noor")
    with refused(Why.CLUE_ALREADY_TAKEN):
        party.play(moves.TakeClue("Ada"))


@pytest.mark.parametrize("move", [moves.TakeClue("Kai"), moves.Answer(True), moves.RedrawPuzzle("Kai")])
def test_these_need_a_puzzle(move):
    with refused(Why.NO_PUZZLE):
        Party().play(move)


@pytest.mark.parametrize("move", [moves.EndTurn(), moves.PassGate()])
def test_a_puzzle_that_was_answered_without_the_app_is_not_asked_again(move):
    assert Party().draw_puzzle().go_round().play(move).game.player("Ada").puzzle is None
