from dataclasses import replace
from datetime import timedelta

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.pieces import Difficulty
from companion.irongate.rules.referee import decide
from companion.irongate.rules.refusal import Why
from companion.irongate.rules.rewards import Reward
from tests.irongate.rules.party import NOW, Party, refused


@pytest.mark.parametrize(
    ("difficulty", "rewards"),
    [
        (Difficulty.EASY, (Reward("Ada", common=1), Reward("Kai", common=1))),
        (Difficulty.MEDIUM, (Reward("Ada", rare=1), Reward("Kai", common=1))),
        (Difficulty.HARD, (Reward("Ada", rare=1), Reward("Kai", rare=1))),
    ],
)
def test_the_rewards(difficulty, rewards):
    party = Party().perform(difficulty).play(moves.Guessed("Kai"))
    assert party.game.rewards == rewards
    assert party.standing == ("Ada", "trade")
    assert party.game.timer is None


def test_a_word_that_nobody_guessed_earns_nothing():
    party = Party().perform().play(moves.Guessed("Kai"), moves.EndTurn())
    assert party.perform().play(moves.Guessed()).game.rewards == ()


def test_the_timer_runs_30_seconds_after_a_lead_in_of_3():
    timer = Party().perform().game.timer
    assert (timer.starts_at - NOW, timer.ends_at - NOW) == (timedelta(seconds=3), timedelta(seconds=33))


def test_a_guess_counts_after_the_timer_has_ended():
    party = Party().perform()
    (ended,) = decide(party.game, moves.Guessed("Kai"), party.chance, NOW + timedelta(minutes=5))
    assert ended.guesser == "Kai"


def test_the_timer_alone_changes_nothing_else():
    party = Party().draw_puzzle()
    before = party.game
    assert party.play(moves.StartTimer()).game.timer
    assert replace(party.game, timer=None, record=before.record) == before


@pytest.mark.parametrize("party", [Party(), Party().draw_action(), Party().draw_puzzle()])
def test_there_is_no_guess_before_an_action_has_begun(party):
    with refused(Why.NOTHING_TO_GUESS):
        party.play(moves.Guessed("Kai"))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (moves.Guessed("ada"), Why.OWN_GUESS),
        (moves.Guessed("Zed"), Why.NO_SUCH_PLAYER),
        (moves.Perform(Difficulty.HARD), Why.ALREADY_PERFORMING),
        (moves.TradeWith("Kai"), Why.ACTION_FIRST),
    ],
)
def test_what_is_refused_during_an_action(move, why):
    with refused(why):
        Party().perform().play(move)


def test_only_fate_can_stand_in_for_choosing_a_difficulty():
    with refused(Why.DIFFICULTY_MISSING):
        Party().perform(None)
    party = Party(let_fate_decide=True).draw_action()
    fated = party.game.turn.fate.difficulty
    with refused(Why.FATE_SAYS_OTHERWISE):
        party.play(moves.Perform(next(other for other in Difficulty if other is not fated)))
    assert party.play(moves.Perform()).game.turn.difficulty is fated
