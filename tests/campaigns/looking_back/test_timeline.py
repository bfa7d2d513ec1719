import pytest

from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import table_rows


@pytest.fixture
def unknown_box(db, wait):
    return Group.begin("asylum").play("start")


def timeline(group, page="story/1/"):
    return table_rows(group.get(page), "The time played")


def take(group, code):
    group.play(code).move("confirm", found="yes")


def test_each_puzzle_has_its_time_errors_hints_and_pauses_and_a_choice_is_no_puzzle(group):
    assert timeline(group) == [
        ["Puzzle 1 not counting 7:00 paused", "1", "0", "15:00"],
        ["Puzzle 2", "0", "Hint 1 Hint 2", "25:00"],
    ]


def test_puzzle_solved_divides_the_time_as_an_answer_does(unknown_box, wait):
    wait(3)
    unknown_box.play("solved")
    wait(4)
    take(unknown_box, "4172")
    wait(5)
    assert timeline(unknown_box)[-1] == ["Under way", "0", "0", "5:00"]
    unknown_box.play("error", "end")
    assert [row[-1] for row in timeline(unknown_box)] == ["3:00", "4:00", "5:00"]


def test_the_story_over_fragment_has_the_same_timeline(unknown_box, wait):
    wait(3)
    fragment = unknown_box.play("solved").post("end")
    assert (
        table_rows(fragment, "The time played") == timeline(unknown_box) == [["Puzzle 1", "0", "0", "3:00"]]
    )


def test_an_undone_or_overruled_answer_solved_nothing(unknown_box, wait):
    wait(3)
    unknown_box.play("solved", "undo")
    take(unknown_box, "4172")
    wait(3)
    unknown_box.play("overrule", "end")
    assert timeline(unknown_box) == [["The whole story", "1", "0", "6:00"]]


def test_a_puzzle_solved_before_a_retrace_keeps_its_time(unknown_box, wait):
    wait(3)
    take(unknown_box, "4172")
    wait(2)
    unknown_box.move("retrace", card="0001")
    assert [row[-1] for row in timeline(unknown_box)] == ["3:00", "2:00"]


def test_corrected_times_leave_no_mark_out_and_still_add_up(group):
    group.move("times", story=1, start="20:20", end="20:25")
    assert timeline(group) == [["Puzzle 1", "1", "0", "2:00"], ["Puzzle 2", "0", "Hint 1 Hint 2", "3:00"]]


def test_a_story_from_paper_says_that_it_has_no_timeline(group):
    assert "only its totals are known" in group.get("story/2/").text
