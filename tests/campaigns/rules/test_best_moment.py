import pytest

from companion.campaigns.rules import moves
from companion.campaigns.rules.sheet.moment import Feat, Moment, best_moment
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import Game, minutes

NIGHT = minutes(12 * 60)
# Both marks, on a puzzle too long to time, so that the story as a whole has nothing to boast of.
A_SLOG = ("error", "hint1", minutes(61), "end")


def moment_of(*steps, box=REAL):
    game = Game(box).play(*steps)
    return best_moment(game.sheet, game.score)


def solves(*lengths):
    return [step for length in lengths for step in (minutes(length), "solved")]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([minutes(59, 20), "end"], Moment(Feat.CLOSE_CALL, 40)),
        ([minutes(45), "end"], Moment(Feat.IN_GOOD_TIME, 900)),
        ([minutes(60), "end"], Moment(Feat.SAW_IT_THROUGH, 3600)),
        ([*solves(5, 6), "end"], Moment(Feat.CLEAN_RUN)),
        ([*solves(5), "error", "end"], Moment(Feat.NO_HINTS)),
        ([minutes(1), "hint1", *solves(5), "end"], Moment(Feat.NO_ERRORS)),
        ([*solves(9, 14), minutes(1), *A_SLOG], Moment(Feat.HELD_OUT, 840, 2)),
        ([*solves(6, 2, 7), minutes(1), *A_SLOG], Moment(Feat.QUICK_SOLVE, 120, 2)),
        ([*solves(6, 5, 7), minutes(1), *A_SLOG], Moment(Feat.UNAIDED, 420, 3)),
        (["hint1", *solves(20), minutes(1), *A_SLOG], Moment(Feat.BREAKTHROUGH, 1200, 1)),
        (["error", "error", "error", *solves(5), "end"], Moment(Feat.COMEBACK, 300, 1, 3)),
    ],
)
def test_the_rarest_true_thing_is_chosen(steps, expected):
    assert moment_of("start", *steps) == expected


def test_a_group_that_died_and_finished_came_back_from_the_dead():
    death = (minutes(3), "3140", "0075", "retrace")
    assert moment_of("start", *death, "1188", minutes(3), "9031", box=SAMPLE).feat is Feat.BACK_FROM_THE_DEAD


def test_a_story_under_way_has_no_moment():
    assert moment_of("start", *solves(5)) is None


@pytest.mark.parametrize(
    ("steps", "feat"),
    [
        ([minutes(0, 3), "end"], Feat.GOT_OUT),
        ([minutes(0, 2), "solved", minutes(0, 2), "solved", "end"], Feat.GOT_OUT),
        ([NIGHT, "end"], Feat.GOT_OUT),
        ([NIGHT, "solved", "end"], Feat.GOT_OUT),
        (["error", NIGHT, "end"], Feat.NO_HINTS),
        (["error", minutes(30), moves.End(abandoned=True)], Feat.CALLED_IT_A_NIGHT),
    ],
)
def test_a_story_with_no_time_to_trust_has_a_moment_that_claims_none(steps, feat):
    assert moment_of("start", *steps) == Moment(feat)


@pytest.mark.parametrize(
    ("lengths", "expected"),
    [
        ([80, 70], Moment(Feat.LEAP, 600)),
        ([80, 77], Moment(Feat.SAW_IT_THROUGH, 77 * 60)),
        ([50, 70, 48, 50, 51], Moment(Feat.STREAK, count=3)),
        ([80, 720, 50], Moment(Feat.IN_GOOD_TIME, 600)),
        ([50, 0, 50], Moment(Feat.IN_GOOD_TIME, 600)),
    ],
)
def test_a_bare_score_is_held_against_the_stories_just_before(lengths, expected):
    game = Game(REAL).play(*(step for length in lengths for step in ("start", minutes(length), "end")))
    *earlier, last = [story.score for story in game.view.played]
    assert best_moment(game.sheet, last, earlier) == expected


def test_two_quick_taps_praise_neither_puzzle():
    steps = (*solves(20), minutes(0, 4), "solved", minutes(1), *A_SLOG)
    assert moment_of("start", *steps).feat is Feat.SAW_IT_THROUGH


def test_a_puzzle_whose_solution_was_read_is_no_comeback():
    steps = ("error", "error", "error", "solution", *solves(10), minutes(1), *A_SLOG)
    assert moment_of("start", *steps).feat is Feat.SAW_IT_THROUGH


@pytest.mark.parametrize("ending", [(NIGHT, "end"), (minutes(5), moves.End(abandoned=True))])
def test_a_real_puzzle_outlasts_a_forgotten_clock_or_giving_up(ending):
    assert moment_of("start", "error", *solves(12), *ending) == Moment(Feat.HELD_OUT, 720, 1)


def test_a_pause_is_no_part_of_a_puzzle():
    steps = ("error", minutes(9), "pause", NIGHT, "resume", *solves(1), "end")
    assert moment_of("start", *steps) == Moment(Feat.HELD_OUT, 600, 1)


def test_a_story_from_paper_is_praised_for_its_totals():
    assert moment_of("paper") == Moment(Feat.CLEAN_RUN)
    assert moment_of(moves.EnterPaperSheet("17:00", "17:50", errors=5, hint1=1)) == Moment(
        Feat.IN_GOOD_TIME, 240
    )


@pytest.mark.parametrize(
    ("correction", "feat"),
    [
        (moves.CorrectTimes(1, start="18:40"), Feat.NO_HINTS),
        (moves.CorrectTimes(1, start="19:03"), Feat.NO_HINTS),
        (moves.CorrectTimes(1, end="19:10"), Feat.NO_HINTS),
        (moves.CorrectTimes(1, paused=5), Feat.NO_HINTS),
        (moves.CorrectTimes(1, end="19:25"), Feat.HELD_OUT),
        (moves.TakeHint(1, story=1), Feat.BREAKTHROUGH),
    ],
)
def test_a_correction_withdraws_what_it_puts_in_doubt(correction, feat):
    assert moment_of("start", "error", *solves(12), minutes(20), "end", correction).feat is feat


def test_errors_added_afterwards_make_no_comeback():
    afterwards = [moves.MarkError(story=1)] * 3
    assert moment_of("start", *solves(5), "end", *afterwards).feat is Feat.NO_HINTS
