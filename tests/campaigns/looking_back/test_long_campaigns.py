"""Whatever play can reach opens again from its file."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from companion.boxes.files import columns, import_box
from companion.boxes.models import Story
from companion.campaigns import forms
from companion.campaigns.game import ASYLUM
from companion.campaigns.rules.log import facts_from_files
from companion.tables import limits
from companion.tables.transfer import SavedMove, replay
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved

START = datetime(2025, 3, 7, 20, 0, tzinfo=UTC)
MOST_CARDS_ON_PAPER = (forms.PaperForm.base_fields["replaced"].max_length + 1) // len("0000 ")
FULL_PAPER_SHEET = {
    **dict.fromkeys(["errors", "hint1", "hint2", "solutions"], forms.MOST_MARKS),
    "start": "20:00",
    "end": "21:00",
    "replaced": " ".join(str(5000 + each) for each in range(MOST_CARDS_ON_PAPER)),
}


@pytest.fixture
def unknown_box(db):
    import_box(b"card,starts\n0001,1", "unknown")


def assert_reopens(group):
    copy = opened(group.get("campaign.json").content)
    assert (saved(copy), copy.state["sheets"]) == (saved(group), group.state["sheets"])


def at(second):
    return (START + timedelta(seconds=second)).isoformat()


def pause_or_resume(n):
    return {"fact": "Resumed" if n % 2 else "Paused", "story": 1, "at": at(n)}


def hint(n):
    return {"fact": "HintsTicked", "ladder": n + 1, "ticks": [{"level": 1, "at": at(n)}]}


def card(n):
    return {"fact": "CardsTaken", "cards": [{"code": str(1000 + n)}], "at": at(n)}


def replacement(n):
    return {"fact": "CardReplaced", "story": 1, "part": 1, "card": str(1000 + n)}


def replayed(moves):
    opening = [
        {"fact": "CampaignOpened", "first_story": 1},
        {"fact": "StoryStarted", "story": 1, "part": 1, "card": {"code": "0001"}, "at": at(0)},
    ]
    folded = []

    def evolve(campaign, fact):
        folded.append(fact)
        return facts_from_files.evolve_carefully(campaign, fact)

    return replay([*(SavedMove(START, [fact]) for fact in opening), *moves], ASYLUM, evolve), len(folded)


@pytest.mark.parametrize(
    ("fact", "times", "measure", "expected"),
    [
        (pause_or_resume, 402, lambda campaign: len(campaign.latest.pauses), 201),
        (lambda n: {"fact": "ErrorMarked", "at": at(n)}, 3001, lambda c: len(c.latest.errors), 3001),
        (hint, 1001, lambda campaign: len(campaign.latest.ladders), 1001),
        (card, 1001, lambda campaign: len(campaign.latest.trail), 1002),
        (replacement, 501, lambda campaign: len(campaign.replacements), 501),
    ],
    ids=["pauses", "errors", "hints", "cards", "replacements"],
)
def test_only_the_length_of_the_log_bounds_a_sheet(fact, times, measure, expected):
    campaign, _folds = replayed(SavedMove(START, [fact(n)]) for n in range(times))
    assert measure(campaign) == expected


def test_undoing_past_many_pauses_folds_each_of_them_once():
    errors = [SavedMove(START, [{"fact": "ErrorMarked", "at": at(0)}], undone_by=301 - n) for n in range(100)]
    pauses = [SavedMove(START, [pause_or_resume(n)]) for n in range(100)]
    campaign, folds = replayed([*errors, *pauses, *[SavedMove(START, [])] * 100])
    assert (campaign.latest.errors, len(campaign.latest.pauses), folds) == ((), 50, 102)


def test_the_longest_log_that_play_allows_is_the_longest_that_opens(db, wait, monkeypatch):
    fewer = limits.MOVES_PER_TABLE - 6
    for name in ("MOVES_PER_TABLE", "MOVES_IN_A_LOG"):
        monkeypatch.setattr(limits, name, getattr(limits, name) - fewer)
    monkeypatch.setattr(limits, "MOVES_PER_STORY", 6)
    group = Group.begin("asylum").play("start", *["error"] * 5)
    assert "This game is full" in group.post("error").text
    group.play("end")
    assert [group.post(action).status_code for action in ("reopen", "undo", "start")] == [422] * 3
    assert len(saved(group)["moves"]) == limits.MOVES_IN_A_LOG
    assert_reopens(group)

    # Only a file could bring a log that is full before its last story has ended.
    document = saved(group)
    document["moves"][-1] = document["moves"][-2]
    assert "This game is full" in opened(document).post("end").text


@pytest.mark.parametrize(
    "moves",
    [
        [("note", {"text": "\1" * forms.NOTE_LENGTH})],
        [("note", {"text": "," * forms.NOTE_LENGTH})],
        [("paper", FULL_PAPER_SHEET), ("undo", {})],
    ],
    ids=["longest note", "note like JSON", "longest move"],
)
def test_the_heaviest_moves_take_no_more_than_their_share_of_a_file(unknown_box, monkeypatch, moves):
    group = Group.begin("unknown")
    empty = len(group.get("campaign.json").content)
    for action, fields in moves * 4:
        group.move(action, **fields)
    share = 4 * len(moves) / limits.MOVES_IN_A_LOG
    assert len(group.get("campaign.json").content) - empty <= limits.BYTES_IN_A_FILE * share
    for name in ("VALUES_IN_A_FILE", "FACTS_IN_A_FILE"):
        monkeypatch.setattr(limits, name, round(getattr(limits, name) * share))
    assert_reopens(group)


def test_a_full_paper_sheet_reopens_and_there_is_room_for_500_beside_the_longest_log(unknown_box):
    group = Group.begin("unknown")
    group.move("paper", **FULL_PAPER_SHEET)
    assert_reopens(group)
    assert limits.MOVES_PER_TABLE + 500 * 2 * forms.MOST_MARKS <= facts_from_files.MOST_MARKS
    assert limits.MOVES_PER_TABLE + 500 * MOST_CARDS_ON_PAPER <= facts_from_files.MOST_REPLACEMENTS


def test_a_boxs_highest_story_and_part_reopen(db, wait):
    story, part = columns.STORIES[-1], columns.PARTS[-1]
    import_box(f"part,card,starts\n{part},0001,1".encode(), "high")
    Story.objects.filter(box__slug="high").update(number=story)  # spares importing all those before it
    assert_reopens(Group.begin("high", first_story=story).play("start"))


def test_a_paper_sheet_from_a_computer_that_woke_up_in_1970_reopens(db):
    with time_machine.travel(datetime(1970, 1, 1, 0, 5, tzinfo=UTC)):
        group = Group.begin("asylum")
        group.move("paper", start="20:00", end="21:00")
        assert_reopens(group)


def test_a_paper_sheet_with_marks_added_later_reopens(group):
    group.move("error", story=2)
    group.move("hint", story=2, level=3)
    assert group.sheet["errors"] == 3
    assert_reopens(group)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_opens(group, encoding):
    document = saved(group) | {"name": 'Ģ"\\'}
    assert saved(opened(json.dumps(document, ensure_ascii=False).encode(encoding))) == document
