"""What a typed code is judged to be, from the free verdicts to the question."""

from dataclasses import replace

import pytest

from companion.campaigns.rules.cards.box import Face
from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import CheckCode, Confirm, Replace, WithdrawQuestion
from tests.campaigns.rules.boxes import REAL, SAMPLE, with_deck, with_face
from tests.campaigns.rules.game import Game

STORY_ONE = ("start", "3140", "1188", "9031")


@pytest.mark.parametrize("typed", ["", "314", "31400", "31a0", "3.14", "-314", "³¹⁴⁰", "Ⅳ140"])
def test_anything_but_four_digits_is_refused(typed):
    assert Game(SAMPLE).play("start").refusal_of(typed) is Why.NOT_FOUR_DIGITS


@pytest.mark.parametrize("typed", [" 31 40 ", "3\t1\u00a040", "٣١٤٠", "३१४०", "３１４０", "3١4０"])
def test_spaces_and_the_script_of_the_digits_do_not_matter(typed):
    assert Game(SAMPLE).play("start", typed).trail == "0001 0420 3140"


@pytest.mark.parametrize("code", ["3140", "0420", "0001"])
def test_a_card_in_the_trail_is_already_taken_and_changes_nothing(code):
    game = Game(SAMPLE).play("start", "3140")
    before = game.history
    assert game.verdict_on(code) == "already_taken"
    assert game.history is before


def test_a_wrong_code_costs_once_on_one_puzzle():
    game = Game(SAMPLE).play("start", "9999", "8888")
    assert game.verdict_on("9999") == "already_tried"
    assert game.errors == 2


@pytest.mark.parametrize("moving_on", ["3140", "solved"])
def test_the_same_wrong_code_costs_again_on_the_next_puzzle(moving_on):
    game = Game(SAMPLE).play("start", "9999", moving_on)
    assert game.verdict_on("9999") == "no_card"
    assert game.errors == 2


def test_typing_the_narration_ahead_stays_on_the_same_puzzle():
    assert Game(SAMPLE).play("start", "9999", "0420").verdict_on("9999") == "already_tried"


def test_a_code_that_was_wrong_earlier_can_be_right_later():
    assert Game(SAMPLE).play("start", "9031", "3140", "1188").verdict_on("9031") == "accepted"


def test_the_way_on_beats_an_error_that_the_group_marked_before_the_box_was_filled_in():
    game = Game(REAL).play("start", "3140", "no_card")
    game.box = SAMPLE
    assert game.verdict_on("3140") == "accepted"


def test_a_complete_deck_knows_what_it_lacks_and_an_incomplete_one_asks():
    assert Game(SAMPLE).play("start", "solved").verdict_on("9999") == "no_card"
    for size in (None, 12):
        assert Game(with_deck(SAMPLE, "main", size=size)).play("start", "solved").verdict_on("9999") == "ask"


def test_with_only_the_backs_known_a_listed_card_is_taken_at_once():
    backs = with_deck(SAMPLE, "main", cards=dict.fromkeys(SAMPLE.parts[1].main.cards, Face()))
    game = Game(backs).play("start")
    assert [game.verdict_on(code) for code in ("9999", "6502")] == ["no_card", "accepted"]


def test_a_card_bagged_with_an_earlier_story_is_gone():
    assert Game(SAMPLE).play(*STORY_ONE, "start").verdict_on("5006") == "no_card"


def test_a_card_put_back_by_a_retrace_was_never_bagged():
    game = Game(SAMPLE).play("start", "3140", "0075", "retrace", "9031", "start")
    assert game.verdict_on("0075") == "wrong_symbol"


def test_a_bagged_number_that_may_have_been_swapped_is_asked_about():
    assert Game(REAL).play("start", "4172", "yes", "end", "start").verdict_on("4172") == "ask"


def test_a_bagged_number_is_back_once_it_is_replaced():
    game = Game(REAL).play("start", "4172", "yes", "end", Replace("4172"), "start")
    assert game.verdict_on("4172") == "ask"


def test_a_replacement_card_that_was_bagged_is_gone():
    game = Game(REAL).play("start", Replace("4172"), "4172", "yes", "end", "start")
    assert game.verdict_on("4172") == "no_card"


def test_the_other_parts_bag_and_cards_do_not_count():
    game = Game(REAL, first_story=5).play("start", Replace("4172"), "4172", "yes", "end", "start")
    assert [game.verdict_on(code) for code in ("4172", "0005", "0001")] == ["ask", "ask", "ask"]


def test_another_characters_symbol_is_an_error_even_with_no_way_on():
    game = Game(SAMPLE).play("start", "solved")
    assert game.verdict_on("6502") == "wrong_symbol"
    assert game.errors == 1


@pytest.mark.parametrize("symbol", [None, "none"])
def test_no_symbol_differs_from_a_first_card_that_shows_none_or_is_unknown(symbol):
    game = Game(with_face(SAMPLE, "0001", symbol=symbol)).play("start", "solved")
    assert game.verdict_on("6502") == "ask"


def test_the_way_on_beats_the_symbol():
    assert Game(with_face(SAMPLE, "3140", symbol="key")).play("start").verdict_on("3140") == "accepted"


def test_another_storys_first_card_is_an_error_with_nothing_else_known():
    game = Game(REAL).play("start")
    assert game.verdict_on("0005") == "wrong_card"
    assert game.errors == 1


@pytest.mark.parametrize("code", ["5006", "1188", "2210"])
def test_a_card_off_a_wholly_known_way_is_an_error(code):
    game = Game(SAMPLE).play("start")
    assert game.verdict_on(code) == "wrong_card"
    assert game.trail == "0001"


def test_with_a_fatal_card_ahead_the_group_may_be_elsewhere_so_it_is_asked():
    game = Game(SAMPLE).play("start", "3140")
    assert game.verdict_on("2210") == "ask"
    assert game.errors == 0


def test_a_fatal_answer_counts_as_a_fatal_card_ahead():
    game = Game(with_face(SAMPLE, "0420", next=("3140", "0075"))).play("start")
    assert game.verdict_on("5006") == "accepted"


@pytest.mark.parametrize("code", ["5006", "1188"])
def test_with_no_way_on_the_storys_symbol_or_none_is_enough(code):
    assert Game(SAMPLE).play("start", "solved", code).trail == f"0001 {code}"


def test_a_card_that_an_earlier_group_took_is_accepted_in_that_story_only():
    learned = replace(REAL.stories[1], taken_by_others=frozenset({"4172"}))
    box = replace(REAL, stories={**REAL.stories, 1: learned})
    assert Game(box).play("start").verdict_on("4172") == "accepted"
    assert Game(box, first_story=2).play("start").verdict_on("4172") == "ask"


@pytest.mark.parametrize(
    ("found", "result", "errors", "trail"),
    [
        ("yes", "accepted", 0, "0001 4172"),
        ("no_card", "no_card", 1, "0001"),
        ("wrong_symbol", "wrong_symbol", 1, "0001"),
    ],
)
def test_the_groups_answer_settles_a_question(found, result, errors, trail):
    game = Game(REAL).play("start", "4172")
    assert (game.errors, game.trail) == (0, "0001")
    game.play(Confirm(found))
    assert (game.sheet.verdict.result, game.errors, game.trail) == (result, errors, trail)
    assert game.refusal_of(Confirm(found)) is Why.NO_QUESTION


def test_a_new_code_replaces_the_question():
    assert Game(REAL).play("start", "4172", "4173", "yes").trail == "0001 4173"


@pytest.mark.parametrize("step", ["0002", "solved", WithdrawQuestion()])
def test_a_question_does_not_outlive_what_the_group_does_next(step):
    assert Game(REAL).play("start", "4172", step).refusal_of("yes") is Why.NO_QUESTION


@pytest.mark.parametrize(("found", "trail", "errors"), [("yes", "0001 4172", 0), ("no_card", "0001", 1)])
def test_a_code_can_bring_its_answer_and_one_undo_takes_back_both(found, trail, errors):
    game = Game(REAL).play("start", CheckCode("4172", found=found))
    assert (game.trail, game.errors, game.sheet.question) == (trail, errors, None)
    assert (game.play("undo").trail, game.errors, game.sheet.question) == ("0001", 0, None)


@pytest.mark.parametrize(("code", "found", "errors"), [("3140", "no_card", 0), ("9999", "yes", 1)])
def test_an_answer_that_was_not_needed_is_ignored(code, found, errors):
    assert Game(SAMPLE).play("start", CheckCode(code, found=found)).errors == errors
