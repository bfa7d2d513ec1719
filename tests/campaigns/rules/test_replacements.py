"""Swapping in cards from the supplementary deck."""

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import Replace, SwapBack
from tests.campaigns.rules.boxes import REAL, SAMPLE, box_of, face, with_face
from tests.campaigns.rules.game import Game


def where_replaced(game):
    return [(each.part, each.card, each.story) for each in game.state.replacements]


def test_a_replacement_holds_in_later_stories_of_its_part():
    game = Game(SAMPLE).play("start", "3140", "1188", "9031", "start")
    assert [game.verdict_on(code) for code in ("6502", "7777")] == ["wrong_card", "accepted"]


def test_a_replacement_never_reaches_the_other_part():
    game = Game(SAMPLE).play("start", Replace("2210"), "end", "paper", "start", "2210")
    assert (game.sheet.status, game.sheet.trail[-1].card.supplementary) == ("finished", False)


def test_the_trail_keeps_the_face_that_was_read():
    main = {"0001": face("puzzle", "1000", text="black")}
    game = Game(box_of(main, {"0001": face("puzzle", "2000", text="red")}, on_screen=True))
    game.play("start", Replace("0001"))
    assert game.sheet.current.text == "black"
    assert game.verdict_on("1000") == "accepted"


def test_a_storys_first_card_can_call_for_a_replacement():
    assert Game(with_face(SAMPLE, "0001", replaces=("2210",))).play("start").replaced == ["2210"]


def test_a_card_is_replaced_once_whoever_says_so_first():
    assert Game(SAMPLE).play("start", "3140", "1188").refusal_of(Replace("2210")) is Why.ALREADY_REPLACED
    assert Game(SAMPLE).play("start", "3140", Replace("2210"), "1188").replaced == ["2210"]


def test_each_part_replaces_its_own_card_of_a_number():
    game = Game(REAL, first_story=5).play("start", Replace("4172"), "end", "start", Replace("4172"))
    assert where_replaced(game) == [(1, "4172", 5), (2, "4172", 6)]


def test_a_number_that_a_complete_supplementary_deck_lacks_is_refused():
    assert Game(SAMPLE).play("start").refusal_of(Replace("3140")) is Why.NOT_IN_SUPPLEMENTARY_DECK


@pytest.mark.parametrize(("story", "size"), [(1, 6), (6, 15)])
def test_no_more_cards_are_replaced_than_the_supplementary_deck_has(story, size):
    game = Game(REAL, first_story=story).play("start", *(Replace(str(1000 + n)) for n in range(size)))
    assert game.refusal_of(Replace("9999")) is Why.SUPPLEMENTARY_DECK_USED_UP


def test_a_replacement_can_be_told_before_the_first_story_played():
    game = Game(SAMPLE, first_story=2).play(Replace("2210"), "start")
    assert game.verdict_on("6502") == "wrong_card"


def test_a_forgotten_replacement_goes_to_the_part_of_the_story_named():
    game = Game(REAL, first_story=5).play("paper", "start", Replace("4172", story=5))
    assert where_replaced(game) == [(1, "4172", 5)]


def test_swapping_back_puts_the_face_in_doubt_again():
    game = Game(SAMPLE).play("paper", Replace("2210"), SwapBack(1, "2210"), "start")
    assert game.refusal_of(SwapBack(1, "2210")) is Why.NOT_REPLACED
    assert game.verdict_on("6502") == "accepted"


def test_a_swap_stays_due_until_the_next_card_and_again_when_its_own_card_is_taken():
    game = Game(SAMPLE).play("start", "3140", "1188", "error", "hint1")
    assert game.view.play.swaps_due == ("2210",)
    assert game.play("5006").view.play.swaps_due == ()
    assert game.play("9031", "start", "2210").view.play.swaps_due == ("2210",)
