"""Where only the group knows the puzzle, a hint is ticked with no question, and can be read the other way."""

import pytest

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import CheckCode, Retrace, Strike, TakeHint
from tests.campaigns.rules.boxes import REAL, SAMPLE, with_face
from tests.campaigns.rules.game import Game

HINT1, HINT2, SOLUTION = (TakeHint(level, "by_rung") for level in (1, 2, 3))
MOVING_ON = ["solved", "choosing", CheckCode("4172", found="yes"), Retrace("0001")]


def prices(game):
    return [rung.offers[0].minutes for rung in game.view.play.rungs]


@pytest.mark.parametrize(
    ("taps", "ticks"),
    [
        ([HINT1, HINT2, SOLUTION], (1, 1, 1)),
        ([HINT1, "error", SOLUTION], (1, 1, 1)),
        ([HINT1, HINT1], (2, 0, 0)),
        ([HINT2, HINT1], (2, 1, 0)),
        ([HINT2, HINT1, HINT2], (2, 2, 0)),
        ([SOLUTION, SOLUTION], (2, 2, 2)),
        *(([HINT1, step, HINT2], (2, 1, 0)) for step in MOVING_ON),
    ],
)
def test_a_higher_rung_continues_the_ladder_until_the_group_moves_on(taps, ticks):
    assert Game(REAL).play("start", *taps).ticks == ticks


def test_each_row_shows_what_a_tap_will_cost():
    game = Game(REAL).play("start")
    assert [prices(game.play(step)) for step in ("error", HINT1, HINT2, "solved")] == [
        [1, 3, 6],
        [1, 2, 5],
        [1, 3, 3],
        [1, 3, 6],
    ]


@pytest.mark.parametrize(
    ("taps", "offer", "ticks"),
    [
        ([HINT1, HINT1], "same", (1, 0, 0)),
        ([HINT1, "solved", SOLUTION], "same", (1, 1, 1)),
        ([HINT2, HINT1], "same", (1, 1, 0)),
        ([HINT1, HINT2], "new", (2, 1, 0)),
        ([HINT1, SOLUTION], "new", (2, 1, 1)),
    ],
)
def test_the_other_reading_is_one_move(taps, offer, ticks):
    game = Game(REAL).play("start", *taps)
    assert game.view.play.other_reading == offer
    assert game.play("other-puzzle").ticks == ticks
    assert game.view.play.other_reading is None


def test_the_ladder_that_a_hint_was_moved_to_is_the_one_that_goes_on():
    assert Game(REAL).play("start", HINT1, "solved", HINT1, "other-puzzle", HINT2).ticks == (1, 1, 0)


@pytest.mark.parametrize("steps", [[HINT1], [HINT1, HINT2, "error"], [HINT1, HINT2, Strike(1, "hint", 1)]])
def test_there_is_no_other_reading_of_a_first_hint_or_an_old_one(steps):
    assert Game(REAL).play("start", *steps).refusal_of("other-puzzle") is Why.NO_HINT_TO_REREAD


def test_a_puzzle_that_the_box_names_is_paid_once_whatever_the_rung():
    game = Game(SAMPLE).play("start", HINT1, HINT1, HINT2)
    assert (game.ticks, game.view.play.other_reading) == ((1, 1, 0), None)


def test_only_a_hint_whose_text_would_appear_is_asked_about():
    def asked(box):
        return [rung.shows_text for rung in Game(box).play("start").view.play.rungs]

    assert asked(REAL) == [False, False, False]
    assert asked(with_face(SAMPLE, "0420", hints=("", "Look up.", ""))) == [False, True, True]
