import random
from datetime import timedelta

import pytest

from companion.campaigns.looking_back import moment_words, remark_words
from companion.campaigns.rules import moves
from companion.campaigns.rules.sheet.moment import Feat
from companion.campaigns.rules.sheet.remarks import Finding, is_discharged, remarks
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import Game, minutes

WEEK = timedelta(days=7)
A_BREAK = ("pause", minutes(10), "resume")


def story(length, *marks, then=WEEK, end="end"):
    return ("start", *marks, minutes(length), end, then)


def findings(*stories):
    """Of a campaign that began late enough for these to be its last stories."""
    game = Game(REAL, first_story=6).play(*(step for each in stories for step in each))
    return {remark.finding: remark.figure for remark in remarks(game.view)}


@pytest.mark.parametrize(
    ("stories", "finding", "figure"),
    [
        ([story(70)], Finding.NO_MARKS, 0),
        ([story(70)], Finding.UNHURRIED, minutes(70)),
        ([story(70)], Finding.NO_BREAKS, 0),
        ([story(70)], Finding.STORIES, 1),
        ([story(70, "error")], Finding.NO_HINTS, 0),
        ([story(70, "error")], Finding.SOME_ERRORS, 1),
        ([story(70, *["error"] * 4)], Finding.MANY_ERRORS, 4),
        ([story(70, "hint2")], Finding.NO_ERRORS, 0),
        ([story(70, "hint2")], Finding.NO_SOLUTIONS, 2),
        ([story(70, "solution")], Finding.SOME_HINTS, 3),
        ([story(70, "solution", "solved", "hint1")], Finding.MANY_HINTS, 4),
        ([story(70, *A_BREAK, *A_BREAK, "pause", "resume")], Finding.BREAKS, 2),
        ([story(80), story(62)], Finding.IMPROVED, minutes(18)),
        ([story(62), story(80)], Finding.BEST_SCORE, minutes(62)),
        ([story(62), story(65), story(63)], Finding.STEADY, minutes(3)),
        ([story(50), story(51)], Finding.ALWAYS_IN_TIME, 2),
        ([story(50), story(70)], Finding.SOMETIMES_IN_TIME, 1),
        ([story(50), story(70), story(0)], Finding.SOMETIMES_IN_TIME, 2),
        ([story(59), story(70)], Finding.CLOSE_CALL, minutes(1)),
        ([story(70, then=minutes(10))] * 3, Finding.ONE_SITTING, 3),
        ([story(70, then=WEEK * 20)] * 2, Finding.LONG_STAY, 140),
        ([story(20, end=moves.End(abandoned=True))], Finding.GAVE_UP, 1),
        ([("paper",)], Finding.PAPER, 1),
        ([story(70, *map(moves.WriteNote, "abc"))], Finding.NOTES, 3),
    ],
)
def test_each_remark_comes_with_the_figure_that_makes_it_true(stories, finding, figure):
    assert findings(*stories)[finding] == figure


def test_going_further_back_is_not_another_death():
    game = Game(SAMPLE).play("start", "3140", "0075", "retrace")
    game.play(minutes(0, 5), moves.Retrace("0420"), "end")
    assert (Finding.ONE_DEATH, 1) in [(each.finding, each.figure) for each in remarks(game.view)]
    game.play("reopen", minutes(2), "3140", "0075", "retrace", "end")
    assert (Finding.DEATHS, 2) in [(each.finding, each.figure) for each in remarks(game.view)]


@pytest.mark.parametrize("odd", [story(720), story(0), story(5, end=moves.End(abandoned=True))])
def test_a_forgotten_clock_a_slip_or_giving_up_is_not_compared(odd):
    for found in (findings(odd, story(50)), findings(story(50), odd)):
        assert found.keys().isdisjoint({Finding.IMPROVED, Finding.BEST_SCORE, Finding.ALWAYS_IN_TIME})
    assert Finding.IMPROVED not in findings(odd, story(80), story(62))
    assert Finding.STEADY not in findings(odd, *[story(62)] * 3)


@pytest.mark.parametrize("odd", [story(7 * 24 * 60, then=minutes(1)), story(0, then=minutes(1))])
def test_a_forgotten_clock_or_catching_up_is_no_sitting_without_a_break(odd):
    assert findings(odd, story(50)).keys().isdisjoint({Finding.ONE_SITTING, Finding.NO_BREAKS})


def test_one_marked_sheet_does_not_vouch_for_the_blank_ones():
    found = findings(story(70, "error"), story(70), story(80))
    assert Finding.NO_HINTS not in found
    assert found[Finding.NO_MARKS] == 1


def test_typed_answers_vouch_for_a_sheet_however_quick():
    game = Game(SAMPLE).play("start", "3140", "1188", "9031")
    assert Finding.NO_HINTS in [each.finding for each in remarks(game.view)]


def test_every_group_gets_three_or_four_remarks_and_groups_differ():
    chance, papers = random.Random(1), []
    for _ in range(30):
        habits = chance.choices([("error",), ("hint1", "solved"), ("solution", "solved"), A_BREAK, ()], k=3)
        stories = [
            story(chance.randrange(40, 80), *(step for each in chance.choices(habits, k=4) for step in each))
            for _ in range(chance.randint(1, 5))
        ]
        papers.append(frozenset(findings(*stories)))
    assert {len(each) for each in papers} <= {3, 4}
    assert len(set(papers)) > 20


def test_a_group_is_discharged_only_while_its_last_story_is_over():
    game = Game(SAMPLE, first_story=3)
    assert [is_discharged(game.play(*step).view) for step in ([], ["start"], ["end"], ["reopen"])] == [
        False,
        False,
        True,
        False,
    ]


def test_a_group_is_discharged_after_each_part():
    game = Game(REAL)
    assert [story for story in range(1, 11) if is_discharged(game.play("start", "end").view)] == [5, 10]


def test_everything_that_the_rules_can_find_has_its_words():
    assert set(remark_words.WORDS) == set(Finding)
    assert set(moment_words.WORDS) == set(Feat)
