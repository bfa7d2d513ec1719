"""Which cards join the trail when the group types only an answer."""

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import Replace, Retrace
from tests.campaigns.rules.boxes import SAMPLE, box_of, face, with_deck, with_face
from tests.campaigns.rules.game import Game

FORK = {
    "0001": face("story", "1000"),
    "1000": face("choice", "2000 3000"),
    "2000": face("story", "4000", replaces="8000"),
    "3000": face("story", "4000"),
    "4000": face("puzzle", "5000"),
    "5000": face("story", "6000"),
    "6000": face("end"),
}
SPARE = {"8000": face("end")}
HUB = {
    "0001": face("choice", "1000 3000"),
    "1000": face("puzzle", "2000", envelopes=(7,)),
    "2000": face("story", "0001", replaces="8000"),
    "3000": face("end"),
}


def test_the_cards_between_join_with_their_envelopes_and_replacements():
    game = Game(SAMPLE).play("start", "3140", "9031")
    assert game.trail == "0001 0420 3140 1188 5006 9031"
    assert [number for step in game.sheet.trail for number in step.card.envelopes] == [1, 2]
    assert game.replaced == ["2210"]


def test_the_way_on_stops_at_the_next_puzzles_answers():
    assert Game(SAMPLE).play("start").verdict_on("1188") == "wrong_card"


@pytest.mark.parametrize("answer", ["3140", "5006"])
def test_each_of_a_puzzles_answers_is_right(answer):
    game = Game(with_face(SAMPLE, "0420", next=("3140", "5006"))).play("start", answer)
    assert game.trail == f"0001 0420 {answer}"


@pytest.mark.parametrize("missing", [{"kind": None}, {"next": ()}])
def test_a_card_without_its_kind_or_its_next_leaves_the_way_open(missing):
    game = Game(with_face(SAMPLE, "0420", **missing)).play("start")
    assert game.verdict_on("5006") == "accepted"
    assert game.trail == "0001 5006"


def test_an_answers_own_face_need_not_be_known():
    game = Game(with_face(SAMPLE, "3140", kind=None, next=(), symbol=None)).play("start")
    assert [game.verdict_on(code) for code in ("5006", "3140")] == ["wrong_card", "accepted"]


@pytest.mark.parametrize("step", ["solved", Retrace("0001")])
def test_there_is_no_way_on_until_the_next_accepted_code(step):
    game = Game(SAMPLE).play("start", step)
    assert game.verdict_on("1188") == "accepted"
    assert game.verdict_on("0075") == "wrong_card"


def test_an_option_brings_the_narration_and_the_choice_before_it():
    assert Game(box_of(FORK, SPARE)).play("start", "3000").trail == "0001 1000 3000"


def test_of_two_routes_neither_is_guessed():
    game = Game(box_of(FORK, SPARE)).play("start", "5000")
    assert (game.trail, game.replaced, game.errors) == ("0001 5000", [], 0)


def test_the_only_route_is_followed():
    game = Game(box_of({**FORK, "3000": face("fatal")}, SPARE)).play("start", "5000")
    assert (game.trail, game.replaced) == ("0001 1000 2000 4000 5000", ["8000"])


def test_the_only_known_route_is_not_followed_while_another_may_exist():
    game = Game(box_of({**FORK, "3000": face()}, SPARE)).play("start", "5000")
    assert (game.trail, game.replaced) == ("0001 5000", [])


def test_a_card_met_twice_has_its_effects_once():
    game = Game(box_of(HUB, SPARE)).play("start", "2000", "0001", "2000")
    assert game.trail == "0001 1000 2000 0001 1000 2000"
    assert [number for step in game.sheet.trail for number in step.card.envelopes] == [7]
    assert game.replaced == ["8000"]


def test_a_number_met_again_after_its_replacement_is_a_new_card_with_its_own_effects():
    main = {**HUB, "2000": face("story", "0001", replaces="1000")}
    spare = {**SPARE, "1000": face("puzzle", "3000", replaces="8000", envelopes=(9,))}
    game = Game(box_of(main, spare, on_screen=True)).play("start", "1000", "2000", "0001", "1000")
    assert game.sheet.current.envelopes == (9,)
    assert game.replaced == ["1000", "8000"]


def test_narration_that_runs_in_a_circle_does_not_hang():
    game = Game(box_of({"0001": face("story", "1000"), "1000": face("story", "0001")}))
    assert game.play("start", "1000", "0001", "end").trail == "0001 1000 0001"


@pytest.mark.parametrize("answer", ["6502", "7777"])
def test_either_faces_answer_is_taken_while_the_card_may_have_been_swapped(answer):
    game = Game(SAMPLE).play("paper", "start")
    assert game.verdict_on(answer) == "accepted"
    assert game.trail == f"0002 {answer}"


def test_every_face_is_in_doubt_while_the_supplementary_deck_is_incomplete():
    game = Game(with_deck(SAMPLE, "supplementary", size=2)).play("start")
    assert [game.verdict_on(code) for code in ("6502", "3140", "9999")] == ["ask", "ask", "no_card"]


def test_a_recorded_replacement_ends_the_doubt():
    game = Game(SAMPLE).play("paper", Replace("2210"), "start", "7777")
    assert game.trail == "0002 2210 7777"


def test_the_end_follows_the_one_route_to_an_end_card():
    game = Game(box_of({**FORK, "5000": face("story", "6000", replaces="8000")}, SPARE))
    game.play("start", "5000", "end")
    assert (game.trail, game.replaced) == ("0001 5000 6000", ["8000"])
    assert game.sheet.verdict.code == "5000"


def test_the_end_solves_no_puzzle():
    assert Game(SAMPLE).play("start", "3140", "1188", "end").trail == "0001 0420 3140 1188"


@pytest.mark.parametrize("endings", [{"4000": face("end")}, {"2000": face("end"), "3000": face("end")}])
def test_the_end_picks_neither_of_two_routes(endings):
    game = Game(box_of({**FORK, **endings}, SPARE)).play("start", "end")
    assert (game.trail, game.sheet.status) == ("0001", "finished")


def test_on_screen_no_face_is_in_doubt():
    main = {"0001": face("puzzle", "1000"), "1000": face("end"), "2000": face("end")}
    box = box_of(main, {"0001": face("puzzle", "2000")}, on_screen=True)
    assert Game(box).play("start").verdict_on("2000") == "wrong_card"


def test_on_screen_there_is_always_a_current_card():
    game = Game(box_of(FORK, SPARE, on_screen=True)).play("start", "1000", "3000", "retrace")
    assert game.sheet.current.options == ("2000", "3000")
    assert game.refusal_of("solved") is Why.APP_IS_THE_BOX
    assert game.play("end", "reopen").sheet.current.code == "1000"
