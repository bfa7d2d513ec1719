"""When the cardboard and the app disagree, the cardboard is right."""

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import Overrule, Replace
from tests.campaigns.rules.boxes import PRACTICE, REAL, SAMPLE
from tests.campaigns.rules.game import Game, minutes


@pytest.mark.parametrize("code", ["9999", "0002", "5006"])
def test_an_error_becomes_a_taken_card_and_the_minute_comes_back(code):
    game = Game(SAMPLE).play("start", code, "overrule")
    assert (game.penalty, game.trail, game.sheet.verdict.result) == (0, f"0001 {code}", "accepted")


def test_the_groups_own_answer_can_be_overruled():
    game = Game(REAL).play("start", "4172", "no_card", "overrule")
    assert (game.errors, game.trail) == (0, "0001 4172")


def test_after_a_card_that_the_box_lacks_nothing_is_held_against_the_next_code():
    assert Game(SAMPLE).play("start", "9999", "overrule").verdict_on("5006") == "accepted"


def test_an_old_error_adds_its_card_but_does_not_become_the_current_one():
    game = Game(SAMPLE).play("start", "5006", "solved", Overrule("5006"))
    assert (game.errors, game.trail) == (0, "0001 5006")
    assert game.verdict_on("1188") == "accepted"


def test_an_error_can_be_overruled_after_the_end_without_restarting_the_clock():
    game = Game(SAMPLE).play("start", "9999", minutes(30), "end", minutes(2), Overrule("9999"))
    assert (game.score.seconds, game.sheet.status) == (30 * 60, "finished")


def test_a_taken_card_becomes_an_error_and_the_cards_between_go_back():
    game = Game(SAMPLE).play("start", "3140", "5006")
    assert game.replaced == ["2210"]
    game.play("overrule")
    assert (game.errors, game.trail, game.replaced) == (1, "0001 0420 3140", [])
    assert game.sheet.verdict.result == "wrong_card"
    assert (game.last_fact.put_back, game.last_fact.swap_back) == (("1188", "5006"), ("2210",))


def test_an_earlier_card_goes_back_and_later_ones_stay():
    game = Game(REAL).play("start", "1111", "yes", Replace("5555"), "2222", "yes", Overrule("1111"))
    assert (game.errors, game.trail, game.replaced) == (1, "0001 2222", ["5555"])


def test_an_overruled_answer_stays_wrong_until_it_is_overruled_again():
    game = Game(SAMPLE).play("start", "3140", "overrule", "0420")
    assert game.verdict_on("3140") == "already_tried"
    game.play(Overrule("3140"))
    assert (game.errors, game.trail) == (0, "0001 0420 3140")


def test_the_puzzles_earlier_errors_and_hints_hold_again():
    game = Game(REAL).play("start", "9999", "no_card", "hint1", "4172", "yes", "overrule", "hint2")
    assert game.verdict_on("9999") == "already_tried"
    assert game.ticks == (1, 1, 0)


def test_overruling_a_fatal_card_brings_the_group_back_to_life():
    assert Game(SAMPLE).play("start", "3140", "0075", "overrule").verdict_on("1188") == "accepted"


def test_overruling_the_end_card_reopens_the_story():
    game = Game(SAMPLE).play("start", "3140", minutes(30), "9031", minutes(20), "overrule")
    assert (game.sheet.status, game.score.played, game.errors) == ("running", minutes(30), 1)
    assert game.sheet.current.code == "3140"


def test_overruling_the_end_card_does_not_forget_a_solved_puzzle():
    game = Game(SAMPLE).play("start", "solved", "9031", "overrule")
    assert game.verdict_on("1188") == "accepted"


def test_only_a_verdict_of_this_story_can_be_overruled():
    game = Game(SAMPLE).play("start", "9999", "end", "start")
    assert game.refusal_of("overrule") is Why.NOTHING_TO_OVERRULE
    assert game.refusal_of(Overrule("9999")) is Why.NO_VERDICT_ON_CODE


@pytest.mark.parametrize("code", ["0001", "0420", "2210"])
def test_a_first_card_a_card_between_and_an_open_question_are_no_verdicts(code):
    game = Game(SAMPLE).play("start", "3140", "2210")
    assert game.refusal_of(Overrule(code)) is Why.NO_VERDICT_ON_CODE


def test_on_screen_there_is_no_cardboard_to_disagree():
    assert Game(PRACTICE).play("start", "9999").refusal_of("overrule") is Why.APP_IS_THE_BOX
