"""The backs that a group types for itself."""

import pytest

from companion.campaigns.rules.cards.backs import deck_view, in_a_row
from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import BackChange, ChangeBacks, CheckCode, Confirm, Overrule, Replace
from tests.campaigns.rules.boxes import REAL, face, with_deck
from tests.campaigns.rules.game import Game

PART_ONE = [str(number) for number in range(1000, 2250, 10)]


def typed(*cards, **where):
    return ChangeBacks(tuple(in_a_row(" ".join(cards))), **where)


def mended(what, card):
    return ChangeBacks((BackChange(what, card),))


def deck(game, part=1):
    return deck_view(game.state, game.box, part)


@pytest.fixture
def game():
    return Game(REAL).play(typed(*PART_ONE), "start")


def test_with_the_deck_complete_no_code_is_asked_about(game):
    assert [game.verdict_on(code) for code in ("1010", "1011", "0002")] == [
        "accepted",
        "no_card",
        "wrong_card",
    ]
    assert not game.view.play.knows_no_cards


def test_with_one_back_missing_nothing_is_charged_or_taken():
    game = Game(REAL).play("start", typed(*PART_ONE[1:]))
    assert [game.verdict_on(code) for code in ("1010", "1011")] == ["ask", "ask"]
    assert game.view.play.knows_no_cards


@pytest.mark.parametrize("answer", [Overrule("1010", "wrong_symbol"), Confirm("wrong_symbol")])
def test_another_symbol_is_one_move_and_one_error(game, answer):
    game.play("1010", answer)
    assert (game.trail, game.errors, game.sheet.verdict.result) == ("0001", 1, "wrong_symbol")
    assert not any(game.sheet.to_do)
    assert game.verdict_on("1010") == "already_tried"


def test_a_sender_that_answers_as_if_asked_gets_the_same_sheet(game):
    game.play("1010", "yes", CheckCode("1020", found="wrong_symbol"))
    assert (game.trail, game.errors) == ("0001 1010", 1)


def test_a_card_that_may_be_in_the_bag_is_asked_about_until_the_other_deck_is_known(game):
    game.play("1010", "end", "start")
    assert game.verdict_on("1010") == "ask"
    game.play(typed(*PART_ONE[-6:], deck="supplementary"))
    assert (game.verdict_on("1010"), game.refusal_of(Replace("1020"))) == (
        "no_card",
        Why.NOT_IN_SUPPLEMENTARY_DECK,
    )


def test_a_mistyped_back_gives_its_minute_back_and_can_be_mended(game):
    game.play("1011", "overrule")
    assert (game.errors, game.view.play.backs_lack_the_card, deck(game).lacks) == (0, True, ("1011",))
    game.play(mended("take_back", "1010"), typed("1011"))
    assert (deck(game).is_complete, deck(game).lacks, game.verdict_on("1010")) == (True, (), "no_card")


@pytest.mark.parametrize(
    "mending",
    [[mended("confirm", "1000")], [mended("take_back", "9990"), typed("0990")]],
    ids=["right", "wrong"],
)
def test_a_back_out_of_order_keeps_the_deck_from_being_complete(mending):
    game = Game(REAL).play("start", typed("9990", *PART_ONE[:-1]))
    assert (deck(game).count, game.verdict_on("5555")) == (130, "ask")
    assert game.play(*mending).verdict_on("5556") == "no_card"


def test_stretches_may_come_in_any_order_and_a_repeat_counts_once():
    game = Game(REAL).play(typed(*PART_ONE[60:]), typed("0001", "0002", *PART_ONE[:70], "1000"))
    assert (deck(game).count, deck(game).is_complete) == (130, True)


def test_backs_go_to_the_part_in_play_or_next():
    game = Game(REAL, first_story=5).play("start", typed("1111"), "end", typed("2222"), typed("3333", part=1))
    assert [sorted(deck(game, part).typed) for part in (1, 2)] == [["1111", "3333"], ["2222"]]


def test_undo_passes_over_backs():
    game = Game(REAL).play("start", "error", typed("1111"), "undo")
    assert (game.errors, deck(game).typed) == (0, {"1111"})


def test_a_card_that_was_found_after_all_is_not_charged_again_after_a_retrace(game):
    game.play("choosing", "1011", "overrule", "retrace")
    assert (deck(game).lacks, game.verdict_on("1011"), game.errors) == (("1011",), "ask", 0)


@pytest.mark.parametrize("kind", ["fatal", "end"])
def test_a_card_whose_face_would_show_is_still_asked_about(kind):
    box = with_deck(REAL, "main", cards={**REAL.parts[1].main.cards, "1010": face(kind)})
    game = Game(with_deck(box, "supplementary", size=0)).play(typed(*PART_ONE), "start")
    assert game.verdict_on("1010") == "ask"
