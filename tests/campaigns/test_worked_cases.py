"""Campaigns worked out from the rulebook, played over HTTP and read back from state.json."""

from datetime import timedelta

import pytest
from django.utils import timezone

from companion.boxes.files import export_box, import_box
from tests.campaigns.group import Group

pytestmark = pytest.mark.usefixtures("sample_box")


def marks(group):
    """The errors, and the penalty in minutes."""
    sheet = group.sheet
    return sheet["errors"], sheet["penalty_seconds"] / 60


def ticks(group):
    sheet = group.sheet
    return sheet["hint1"], sheet["hint2"], sheet["solutions"]


def verdict_on(group, code):
    verdict = group.play(code).sheet["verdict"]
    assert verdict["code"] == code
    return verdict["result"]


def unchanged_by(group, action, status, **fields):
    """The answer's text."""
    version = group.state["version"]
    answer = group.post(action, **fields)
    assert (answer.status_code, group.state["version"]) == (status, version)
    return answer.text


def from_paper(group):
    group.move("paper", story=1, start="19:00", end="19:50")
    return group


def test_one_campaign_from_the_first_story_to_the_last(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    group = Group.begin("sample")
    assert "Story 1 comes first" in unchanged_by(group, "start", 422, story=2)
    assert (group.play("start").sheet["trail"], marks(group)) == (["0001"], (0, 0))
    assert "not four digits" in unchanged_by(group, "code", 422, code="314")

    assert (verdict_on(group, "9999"), marks(group)) == ("no_card", (1, 1))
    assert "Already tried 9999" in unchanged_by(group, "code", 200, code="9999")
    assert (verdict_on(group, "6502"), marks(group)) == ("wrong_symbol", (2, 2))
    assert (verdict_on(group, "9031"), marks(group)) == ("wrong_card", (3, 3))

    group.move("hint", level=2)
    assert (ticks(group), marks(group)) == ((1, 1, 0), (3, 6))
    assert "Count the scratches." in unchanged_by(group, "hint", 200, level=1)

    assert (verdict_on(group, "3140"), group.sheet["trail"]) == ("accepted", ["0001", "0420", "3140"])
    assert (verdict_on(group, "0075"), marks(group)) == ("accepted", (3, 6))
    assert (group.play("retrace").sheet["trail"], marks(group)) == (["0001", "0420", "3140"], (3, 6))
    assert (verdict_on(group, "1188"), marks(group)) == ("accepted", (3, 6))
    assert group.state["replacements"] == [{"part": 1, "card": "2210"}]

    assert "The code is 9031." in group.post("hint", level=3).text
    assert (ticks(group), marks(group)) == ((2, 2, 1), (3, 12))
    assert (ticks(group.play("undo")), marks(group)) == ((1, 1, 0), (3, 6))

    time_machine.shift(timedelta(minutes=40))
    assert (verdict_on(group, "9031"), marks(group)) == ("accepted", (3, 6))
    time_machine.shift(timedelta(days=7))
    assert (group.sheet["status"], group.sheet["score_seconds"]) == ("finished", 46 * 60)

    assert (group.play("start").sheet["trail"], marks(group)) == (["0002"], (0, 0))
    assert (verdict_on(group, "6502"), marks(group)) == ("wrong_card", (1, 1))
    assert (verdict_on(group, "3140"), marks(group)) == ("no_card", (2, 2))
    assert (verdict_on(group, "7777"), marks(group)) == ("accepted", (2, 2))
    assert group.sheet["status"] == "finished"

    assert (verdict_on(group.play("start"), "2210"), marks(group)) == ("accepted", (0, 0))
    assert [group.sheet[name] for name in ("story", "part", "status")] == [3, 2, "finished"]


def test_a_code_after_a_fatal_card_is_refused_free():
    group = Group.begin("sample").play("start", "3140", "0075")
    assert "Retrace" in unchanged_by(group, "code", 422, code="9031")


def test_a_hint_behind_a_choice_is_refused_free():
    group = Group.begin("sample").play("start", "3140")
    assert "Type the card you chose first." in unchanged_by(group, "hint", 422, level=1)


def test_a_later_answer_is_accepted_after_puzzle_solved():
    group = Group.begin("sample").play("start", "solved")
    assert (verdict_on(group, "9031"), marks(group)) == ("accepted", (0, 0))


def test_the_other_option_is_accepted_after_a_retrace_to_the_first_card():
    group = Group.begin("sample").play("start", "solved", "0075")
    group.move("retrace", card="0001")
    assert (verdict_on(group, "1188"), marks(group)) == ("accepted", (0, 0))


def test_the_answer_of_a_card_swapped_in_a_paper_story_is_accepted():
    group = from_paper(Group.begin("sample")).play("start")
    assert (verdict_on(group, "7777"), marks(group)) == ("accepted", (0, 0))


def test_the_old_answer_is_wrong_once_the_swap_is_recorded():
    group = from_paper(Group.begin("sample"))
    group.move("replace", card="2210")
    assert verdict_on(group.play("start"), "6502") == "wrong_card"


def test_an_overruled_answer_costs_one_error_and_is_then_already_tried():
    group = Group.begin("sample").play("start", "3140", "overrule")
    assert (marks(group), group.sheet["trail"]) == ((1, 1), ["0001"])
    assert "Already tried 3140" in unchanged_by(group, "code", 200, code="3140")


def test_an_error_before_the_last_can_be_overruled():
    group = Group.begin("sample").play("start", "9999", "8888")
    group.move("overrule", code="9999")
    assert (marks(group), group.sheet["trail"][-1]) == ((1, 1), "9999")


def test_real_box_hint_1_is_paid_again_on_a_new_puzzle():
    group = Group.begin("asylum").play("start")
    group.move("hint", level=1)
    group.move("hint", level=1, puzzle="new")
    assert marks(group) == (0, 2)


def test_real_box_the_ladder_goes_on_after_a_card_if_the_puzzle_is_the_same():
    group = Group.begin("asylum").play("start")
    group.move("hint", level=1)
    group.play("4172").move("confirm", found="yes")
    group.move("hint", level=2, puzzle="same")
    assert marks(group) == (0, 3)


def test_real_box_another_storys_first_card_is_wrong():
    assert verdict_on(Group.begin("asylum").play("start"), "0002") == "wrong_card"


def test_real_box_exported_and_imported_still_asks():
    import_box(export_box("asylum"), "copy")
    assert verdict_on(Group.begin("copy").play("start"), "4172") == "ask"


@pytest.mark.parametrize(
    ("start", "end", "counts", "score", "excellent"),
    [
        ("19:00", "19:48", (2, 3, 1, 1), 58, True),
        ("19:00", "19:54", (0, 1, 1, 1), 60, False),
        ("23:30", "0:40", (1, 0, 0, 0), 71, False),
        ("12:30", "1:20", (0, 0, 0, 0), 50, True),
        ("9:10 pm", "9:55", (0, 1, 0, 0), 46, True),
    ],
)
def test_a_paper_sheet_is_scored(start, end, counts, score, excellent):
    group = Group.begin("asylum")
    fields = dict(zip(("errors", "hint1", "hint2", "solutions"), counts, strict=True))
    group.move("paper", story=1, start=start, end=end, **fields)
    assert (group.sheet["score_seconds"], group.sheet["excellent"]) == (score * 60, excellent)


def test_a_paper_sheet_with_skipped_hints_is_refused():
    sheet = {
        "story": 1,
        "start": "19:00",
        "end": "19:30",
        "errors": 0,
        "hint1": 0,
        "hint2": 0,
        "solutions": 1,
    }
    assert "Hints cannot be skipped" in unchanged_by(Group.begin("asylum"), "paper", 422, **sheet)
