"""A tap made on a screen that is behind: it counts only if it still means the same."""

import pytest

from companion.campaigns.rules.log.staleness import is_stale
from companion.campaigns.rules.moves import (
    CheckCode,
    CorrectTimes,
    End,
    Overrule,
    Pause,
    Replace,
    Resume,
    Retrace,
    Strike,
    TakeHint,
)
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import Game, minutes, move_for


def is_stale_after(game, meanwhile, tap):
    then = game.state
    return is_stale(move_for(tap), then, game.play(minutes(1), *meanwhile).state)


@pytest.mark.parametrize("tap", ["9999", "hint1", "solved", Retrace("0001")])
@pytest.mark.parametrize("meanwhile", [["3140"], ["solved"], [Retrace("0001")], ["end"], ["undo", "start"]])
def test_a_tap_about_the_puzzle_is_stale_once_the_group_has_moved(meanwhile, tap):
    assert is_stale_after(Game(SAMPLE).play("start"), meanwhile, tap)


@pytest.mark.parametrize("tap", ["9999", "hint1", "solved", "error", "end"])
@pytest.mark.parametrize("meanwhile", [["9999"], ["error"], ["hint1"], ["pause", "resume"], ["3140", "undo"]])
def test_marks_and_pauses_by_others_make_nothing_stale(meanwhile, tap):
    assert not is_stale_after(Game(SAMPLE).play("start"), meanwhile, tap)


def test_the_right_code_from_a_second_phone_is_let_through_to_hear_that_it_is_taken():
    assert not is_stale_after(Game(SAMPLE).play("start"), ["3140"], "31 40")


def test_another_card_in_place_of_an_undone_one_is_another_puzzle():
    assert is_stale_after(Game(REAL).play("start", "1111", "yes"), ["undo", "2222", "yes"], "hint1")


@pytest.mark.parametrize("tap", ["error", "pause", Replace("2210")])
def test_a_tap_about_the_story_is_stale_only_in_another_story(tap):
    assert not is_stale_after(Game(SAMPLE).play("start"), ["3140"], tap)
    assert is_stale_after(Game(SAMPLE).play("start"), ["end", "start"], tap)


def test_two_phones_cannot_each_buy_a_hint_for_a_new_puzzle():
    new = TakeHint(1, "new")
    assert is_stale_after(Game(REAL).play("start", "hint1"), [new], new)


def test_same_puzzle_is_stale_once_another_phone_has_begun_a_new_one():
    assert is_stale_after(Game(REAL).play("start", "hint1"), [TakeHint(1, "new")], TakeHint(2, "same"))


def test_an_answer_is_not_applied_to_a_newer_question():
    assert is_stale_after(Game(REAL).play("start", "1111"), ["2222"], "no_card")


def test_an_overrule_is_not_applied_to_a_newer_verdict():
    assert is_stale_after(Game(SAMPLE).play("start", "9999"), ["8888"], "overrule")
    assert is_stale_after(Game(SAMPLE).play("start", "9999"), ["overrule"], Overrule("9999"))
    assert not is_stale_after(Game(SAMPLE).play("start", "9999"), ["8888"], Overrule("9999"))


@pytest.mark.parametrize("tap", ["start", "paper"])
def test_a_late_start_does_not_begin_the_story_after(tap):
    assert is_stale_after(Game(REAL), ["paper"], tap)


def test_two_phones_cannot_each_strike_a_rung():
    strike = Strike(1, "hint", 1)
    assert is_stale_after(Game(REAL).play("start", "solution", "end"), [strike], strike)


def test_a_strike_is_about_its_own_mark_alone():
    game = Game(SAMPLE).play("start", "9999")
    strike = Strike(1, "error", game.sheet.errors[0].number)
    assert not is_stale_after(game, ["hint1", "undo", "pause", "resume"], strike)
    assert is_stale_after(game, ["undo", "8888"], strike)


def test_a_correction_does_not_overwrite_one_that_it_has_not_seen():
    game = Game(REAL).play("paper")
    assert is_stale_after(game, [CorrectTimes(1, end="17:45")], CorrectTimes(1, "17:05", "17:50"))


@pytest.mark.parametrize(
    ("before", "since", "move", "stale"),
    [
        ("start", "pause", Pause(), False),
        ("start", "pause resume", Pause(), True),
        ("start pause", "resume", Resume(), False),
        ("start pause", "resume pause", Resume(), True),
        ("start pause", "resume pause", CheckCode("9999", resume=True), True),
        ("start", "error", End(), False),
        ("start", "3140", End(), True),
    ],
)
def test_a_waiting_tap_does_not_take_back_what_others_have_done_to_the_clock(before, since, move, stale):
    game = Game(SAMPLE).play(*before.split())
    then = game.state
    for step in since.split():
        game.play(minutes(1), step)
    assert is_stale(move, then, game.state) is stale
