"""The order of stories, and the parts that they belong to."""

import pytest

from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.moves import EnterPaperSheet, Start
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import Game

NEED_A_RUNNING_STORY = ["4172", "yes", "error", "solved", "hint1", "retrace", "pause", "resume", "end"]


def test_the_real_box_has_ten_stories_in_two_parts():
    game = Game(REAL).play(*["start", "end"] * 10)
    played = [(sheet.story, sheet.part, sheet.codes) for sheet in game.state.sheets]
    assert played == [(n, 1 if n <= 5 else 2, (f"{n:04}",)) for n in range(1, 11)]
    assert game.refusal_of("start") is game.refusal_of("paper") is Why.NO_STORY_LEFT


@pytest.mark.parametrize("story", [1, 3, 11])
def test_no_story_is_skipped_or_played_again(story):
    game = Game(REAL).play("paper")
    assert game.refusal_of(Start(story)) is Why.STORY_OUT_OF_ORDER
    assert game.refusal_of(EnterPaperSheet("19:00", "19:50", story)) is Why.STORY_OUT_OF_ORDER
    assert game.play(Start(2)).trail == "0002"


@pytest.mark.parametrize("step", ["start", "paper"])
def test_one_story_runs_at_a_time_even_when_paused(step):
    assert Game(REAL).play("start", "pause").refusal_of(step) is Why.STORY_STILL_RUNNING


def test_a_campaign_may_begin_at_any_story():
    game = Game(REAL, first_story=6)
    assert game.refusal_of(Start(1)) is Why.STORY_OUT_OF_ORDER
    assert (game.play("start").trail, game.sheet.part) == ("0006", 2)
    assert game.play("undo").view.upcoming.number == 6


def test_a_campaign_cannot_begin_at_a_story_that_the_box_lacks():
    with pytest.raises(Refusal) as caught:
        Game(SAMPLE, first_story=4)
    assert caught.value.why is Why.NO_SUCH_STORY


@pytest.mark.parametrize("step", NEED_A_RUNNING_STORY)
def test_nothing_is_marked_before_the_start_or_after_the_end(step):
    game = Game(REAL)
    assert game.refusal_of(step) is Why.NOT_STARTED
    assert game.play("start", "end").refusal_of(step) is Why.STORY_IS_OVER
