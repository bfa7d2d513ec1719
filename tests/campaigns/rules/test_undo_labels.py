"""The Undo button names the move that it would take back."""

from companion.campaigns.game import ASYLUM
from companion.campaigns.rules.moves import (
    CheckCode,
    CorrectTimes,
    Replace,
    Strike,
    SwapBack,
    WithdrawQuestion,
)
from tests.campaigns.rules.boxes import REAL, SAMPLE, box_of, face
from tests.campaigns.rules.game import Game


def label(*steps, box=SAMPLE):
    return ASYLUM.undo_label(Game(box).play(*steps).history.undoable.facts)


def test_each_kind_of_move_has_a_label_of_its_own():
    on_a_running_story = ["3140", "error", "solved", "hint1", "hint2", "solution", Replace("2210"), "end"]
    labels = [
        *(label("start", step) for step in on_a_running_story),
        label("start"),
        label("paper"),
        label("start", "3140", "2210"),
        label("start", "3140", "2210", WithdrawQuestion()),
        label("start", "3140", "retrace"),
        label("start", "9999", "overrule"),
        label("start", "end", "reopen"),
        label("paper", CorrectTimes(1, end="17:40")),
        label("start", "hint1", Strike(1, "hint", 1)),
        label(Replace("2210"), SwapBack(1, "2210")),
    ]
    assert len(set(labels)) == len(labels)


def test_a_card_is_named_by_the_code_that_was_typed():
    assert "9031" in label("start", "3140", "9031")
    assert "4172" in label("start", "4172", "yes", box=REAL)


def test_the_end_is_the_end_even_when_it_brings_cards():
    box = box_of({"0001": face("story", "1000"), "1000": face("end")})
    assert label("start", "end", box=box) == label("start", "end")


def test_the_label_passes_over_pauses_and_resumes():
    assert label("start", "error", "pause", "resume") == label("start", "error")
    assert label("start", "pause", CheckCode("3140", resume=True)) == label("start", "3140")


def test_opening_the_campaign_cannot_be_undone():
    assert Game(SAMPLE).play("start", "pause", "undo").history.undoable is None
