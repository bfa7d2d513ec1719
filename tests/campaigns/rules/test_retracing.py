"""Going back after a fatal choice."""

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import PutBack, Replace, Retrace
from tests.campaigns.rules.boxes import REAL, SAMPLE, box_of, face
from tests.campaigns.rules.game import Game, minutes

DEAD_END = box_of(
    {
        "0001": face("story", "1000"),
        "1000": face("choice", "2000 5000", replaces="7000"),
        "2000": face("story", "3000", replaces="8000"),
        "3000": face("puzzle", "4000"),
        "4000": face("fatal"),
        "5000": face("end"),
    },
    {"7000": face("end"), "8000": face("end")},
)


@pytest.mark.parametrize("step", ["1188", "9999", "0075", "hint1", "solved"])
def test_the_dead_must_retrace_first(step):
    assert Game(SAMPLE).play("start", "3140", "0075").refusal_of(step) is Why.RETRACE_FIRST


def test_a_retrace_returns_to_the_last_choice_and_lists_what_goes_back():
    game = Game(DEAD_END).play("start", "4000", "retrace")
    assert (game.trail, game.replaced) == ("0001 1000", ["7000"])
    assert (game.last_fact.put_back, game.last_fact.swap_back) == (("2000", "3000", "4000"), ("8000",))


def test_a_retrace_can_go_further_back():
    game = Game(DEAD_END).play("start", "4000", Retrace("0001"))
    assert (game.trail, game.replaced) == ("0001", [])


def test_a_replacement_told_ahead_of_typing_goes_back_with_the_card_that_called_for_it():
    game = Game(DEAD_END).play("start", Replace("7000"), Replace("8000"), "4000", "retrace")
    assert game.replaced == ["7000"]


def test_dying_is_free_but_the_clock_and_the_marks_stay():
    game = Game(SAMPLE).play("start", "9999", "hint1", "3140", "0075", minutes(5), "retrace", minutes(2))
    assert (game.score.played, game.penalty) == (minutes(7), 2)


def test_a_card_that_went_back_has_its_effects_when_it_is_taken_again():
    assert Game(SAMPLE).play("start", "3140", "1188", "retrace", "1188").replaced == ["2210"]


@pytest.mark.parametrize("card", ["0075", "1188", "0002"])
def test_the_place_to_return_to_is_a_living_card_of_this_trail(card):
    assert Game(SAMPLE).play("start", "3140", "0075").refusal_of(Retrace(card)) is Why.NOT_AN_EARLIER_CARD


def blind_game():
    game = Game(REAL).play("paper", Replace("5000"), "start", Replace("6000"))
    return game.play("1111", "yes", Replace("7000"), "2222", "yes", Replace("8000"))


def test_with_no_links_the_group_names_the_card():
    game = blind_game()
    assert game.refusal_of("retrace") is Why.NO_CHOICE_KNOWN
    game.play(Retrace("1111"))
    assert (game.trail, game.replaced) == ("0002 1111", ["5000", "6000"])


@pytest.mark.parametrize(("named", "kept"), [(("8000",), ["7000"]), ((), ["7000", "8000"])])
def test_with_no_links_the_group_may_name_the_replacements_that_came_after(named, kept):
    assert blind_game().play(Retrace("1111", swap_back=named)).replaced == ["5000", "6000", *kept]


def test_an_earlier_storys_replacement_is_never_swapped_back():
    assert blind_game().play(Retrace("0002")).replaced == ["5000"]
    assert blind_game().refusal_of(Retrace("0002", ("5000",))) is Why.NOT_REPLACED_IN_THIS_STORY


def died_and_retraced():
    return Game(SAMPLE).play("start", "3140", "0075", "retrace")


def test_a_death_changes_nothing_about_the_other_way():
    game = died_and_retraced().play("hint1")
    assert game.last_fact.ticks[0].text == "Look at the café menu."
    assert (game.play("9031").trail, game.replaced) == ("0001 0420 3140 1188 5006 9031", ["2210"])
    assert game.play("start").verdict_on("6502") == "wrong_card"


def test_after_a_retrace_a_code_from_further_ahead_is_not_charged():
    game = Game(SAMPLE).play("start", "3140", "0075", Retrace("0001"))
    assert (game.verdict_on("9031"), game.penalty) == ("accepted", 0)


@pytest.mark.parametrize(("code", "verdict"), [("3140", "already_taken"), ("0075", "accepted")])
def test_the_choice_and_its_fatal_option_can_be_typed_again(code, verdict):
    assert died_and_retraced().verdict_on(code) == verdict


def test_a_hint_after_a_death_that_nobody_typed_is_given_and_names_no_puzzle():
    game = Game(SAMPLE).play("start", "3140", "retrace", "hint1")
    assert (game.ticks, game.last_fact.card) == ((1, 0, 0), None)


def test_no_route_is_guessed_from_before_a_puzzle_that_was_passed_without_a_code():
    game = Game(SAMPLE).play("start", "solved", "0075", Retrace("0001"), "hint1")
    assert game.last_fact.card is None


def test_each_place_to_return_to_names_what_was_replaced_since():
    game = Game(REAL).play("start", "1111", "yes", Replace("3001"), "2222", "yes", Replace("3002"))
    since = {step.card.code: cards for step, cards in game.view.play.retrace.since}
    assert since == {"0001": ("3001", "3002"), "1111": ("3001", "3002"), "2222": ("3002",)}


def test_what_goes_back_stays_listed_until_the_group_has_done_it():
    game = Game(DEAD_END).play("start", "4000", "pause", "retrace", "error", "resume", "hint1")
    assert (game.sheet.to_put_back, game.sheet.to_swap_back) == (("2000", "3000", "4000"), ("8000",))
    game.play(PutBack(), "undo")
    assert (game.sheet.to_put_back, game.sheet.to_swap_back, game.ticks) == ((), (), (0, 0, 0))


def test_a_card_that_is_taken_again_leaves_the_list_with_its_replacement():
    sheet = Game(DEAD_END).play("start", "4000", "retrace", "2000").sheet
    assert (sheet.to_put_back, sheet.to_swap_back) == (("3000", "4000"), ())
