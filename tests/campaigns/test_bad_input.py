"""Bad input is answered in words, with the right status, and changes nothing."""

import html
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from companion.campaigns.forms import READERS
from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.wording.refusals import WORDS
from companion.tables.models import Table
from tests.boxes.illustrated import install_illustrated
from tests.campaigns.group import Group

pytestmark = pytest.mark.usefixtures("sample_box")

ACTIONS = [*READERS, "undo"]
HUGE = "9" * 5000
RUBBISH = ["31\x0040", "-1", "9" * 30, HUGE, "<i>%(card)s"]
IN_SIX_HOURS = f"{datetime.now(UTC) + timedelta(hours=6):%I:%M %p}"
PAPER = {"start": "19:00", "end": "19:50"}

# One way to meet each reason: the box, the moves before, the refused move, and a detail of its message.
REFUSALS = {
    Why.NOT_FOUR_DIGITS: ("sample", "start", "code", {"code": "٣١٤"}, ""),
    Why.NOT_A_CARD_NUMBER: ("asylum", "", "paper", {**PAPER, "replaced": "1111 22x"}, "22x"),
    Why.NO_HINT_TO_REREAD: ("asylum", "start", "other-puzzle", {}, ""),
    Why.NO_SUCH_BOOKMARK: ("asylum", "start choosing", "retrace", {"choice": 2}, ""),
    Why.NO_SUCH_PART: ("asylum", "", "backs", {"cards": "0420", "part": 3}, 3),
    Why.DECK_IS_FULL: ("sample", "", "backs", {"cards": "4172"}, "4172"),
    Why.BEGINS_A_STORY: ("asylum", "", "backs", {"take_back": "0002"}, "0002"),
    Why.NO_SUCH_LOCK: ("sample", "start", "unlock", {"envelope": 7, "code": "4172"}, 7),
    Why.NOT_FOR_A_LOCK: ("laundry", "start 3140 1188", "unlock", {"envelope": 3, "code": "5006"}, "5006"),
    Why.NOT_STARTED: ("sample", "", "error", {}, ""),
    Why.STORY_IS_OVER: ("sample", "start end", "code", {"code": "3140"}, 1),
    Why.STORY_STILL_RUNNING: ("sample", "start", "start", {}, 1),
    Why.STORY_OUT_OF_ORDER: ("sample", "start end", "paper", {**PAPER, "story": 3}, 2),
    Why.NO_STORY_LEFT: ("practice", "start end start end", "start", {}, ""),
    Why.NO_SUCH_SHEET: ("sample", "start end", "times", {"story": 7}, 7),
    Why.PAUSED: ("sample", "start pause", "hint", {"level": 1}, ""),
    Why.RETRACE_FIRST: ("sample", "start 3140 0075", "hint", {"level": 1}, ""),
    Why.NO_QUESTION: ("asylum", "start", "mistyped", {}, ""),
    Why.NOTHING_TO_OVERRULE: ("sample", "start", "overrule", {}, ""),
    Why.NO_VERDICT_ON_CODE: ("sample", "start", "overrule", {"code": "4172"}, "4172"),
    Why.APP_IS_THE_BOX: ("practice", "start", "solved", {}, ""),
    Why.CHOOSE_FIRST: ("sample", "start 3140", "hint", {"level": 3}, ""),
    Why.NO_PUZZLE_AHEAD: ("practice", "start 3861 7482 1035 6329 2586", "hint", {"level": 1}, ""),
    Why.ALREADY_REPLACED: ("sample", "start 3140 1188", "replace", {"card": "2210"}, "2210"),
    Why.NOT_IN_SUPPLEMENTARY_DECK: ("sample", "start", "replace", {"card": "4172"}, "4172"),
    Why.SUPPLEMENTARY_DECK_USED_UP: (
        "asylum",
        "",
        "paper",
        {**PAPER, "replaced": "1111 2222 3333 4444 5555 6666 7777"},
        6,
    ),
    Why.NOT_REPLACED: ("sample", "start", "swap-back", {"part": 1, "card": "2210"}, "2210"),
    Why.NO_CHOICE_KNOWN: ("asylum", "start", "retrace", {}, ""),
    Why.NOT_AN_EARLIER_CARD: ("asylum", "start", "retrace", {"card": "4172"}, "4172"),
    Why.NOT_REPLACED_IN_THIS_STORY: (
        "asylum",
        "start",
        "retrace",
        {"card": "0001", "swap_back": "4172"},
        "4172",
    ),
    Why.NOT_A_TIME: ("asylum", "", "paper", {**PAPER, "end": "dusk"}, "dusk"),
    Why.NO_TIME_PASSED: ("asylum", "", "paper", {**PAPER, "end": "19:00"}, ""),
    Why.END_IN_THE_FUTURE: ("asylum", "start end", "times", {"story": 1, "end": IN_SIX_HOURS}, ""),
    Why.VERY_LONG: ("asylum", "", "paper", {"start": "21:10", "end": "20:15", "sure": "no"}, 1385),
    Why.NOT_YET: ("asylum", "", "paper", {**PAPER, "day": "2998-01-01", "sure": "no"}, ""),
    Why.PAUSED_THROUGHOUT: ("asylum", "paper", "times", {"story": 1, "paused": 50}, ""),
    Why.NOT_LISTED: ("asylum", "", "strike-note", {"number": 1}, ""),
    Why.HINTS_SKIPPED: ("asylum", "", "paper", {**PAPER, "hint2": 1}, ""),
    Why.PAPER_SHEET_STAYS_SHUT: ("asylum", "paper", "reopen", {}, ""),
    Why.NO_SUCH_MARK: ("asylum", "start", "strike", {"story": 1, "mark": "error", "number": 2}, ""),
}

# Each move that has fields: the moves before it, and fields with which it would be made.
SOUND_MOVES = {
    "start": ("", {"story": 1}),
    "code": ("start", {"code": "4172"}),
    "confirm": ("start 4172", {"found": "yes"}),
    "overrule": ("start 0002", {"code": "0002"}),
    "hint": ("start", {"level": 1, "puzzle": "new"}),
    "replace": ("start", {"card": "4172", "story": 1}),
    "swap-back": ("paper", {"part": 1, "card": "1111"}),
    "retrace": ("start", {"card": "0001", "swap_back": ""}),
    "paper": (
        "",
        {**PAPER, "story": 1, "errors": 1, "hint1": 1, "hint2": 0, "solutions": 0}
        | {"replaced": "4172", "day": "2025-01-10", "zone": "UTC"},
    ),
    "times": ("paper", {"story": 1, "start": "19:01", "end": "19:40", "zone": "UTC"}),
    "envelope": ("", {"envelope": 7, "state": "open"}),
    "strike": ("paper", {"story": 1, "mark": "error", "number": 1}),
}


def group_after(box, steps):
    if box == "laundry":
        install_illustrated()
    group = Group.begin(box)
    for step in steps.split():
        if step == "paper":
            group.move("paper", **PAPER, errors=1, replaced="1111")
        else:
            group.play(step)
    return group


def refused(group, action, **fields):
    """What the sender reads."""
    version = group.table.version
    answer = group.post(action, **fields)
    assert (answer.status_code, group.table.version) == (422, version), str(fields)[:200]
    assert "<i>%" not in answer.text
    return html.unescape(answer.text)


FIXED_DETAILS = {Why.SUPPLEMENTARY_DECK_USED_UP: {"part": 1}, Why.DECK_IS_FULL: {"size": 11}}


def as_pattern(words):
    return ".+".join(map(re.escape, re.split(r"%\(\w+\)[sd]", words)))


# Those two take more than moves, and have tests of their own.
@pytest.mark.parametrize("why", [why for why in Why if why not in (Why.NO_SUCH_STORY, Why.REWRITTEN)])
def test_every_reason_for_refusing_a_move_is_put_into_words(why):
    box, steps, action, fields, detail = REFUSALS[why]
    text = refused(group_after(box, steps), action, **fields)
    for words in WORDS[why]:
        assert words % defaultdict(lambda: detail, FIXED_DETAILS.get(why, {})) in text


@pytest.mark.parametrize("action", SOUND_MOVES)
def test_rubbish_in_any_field_is_refused(action):
    steps, fields = SOUND_MOVES[action]
    group = group_after("asylum", steps)
    any_refusal = "|".join(["could not be read", *(as_pattern(title) for title, _ in WORDS.values())])
    for name in fields:
        for rubbish in RUBBISH:
            assert re.search(any_refusal, refused(group, action, **{**fields, name: rubbish}))
    group.move(action, **fields)


@pytest.mark.parametrize(
    ("action", "name"),
    [("code", "code"), ("confirm", "found"), ("hint", "level"), ("replace", "card"), ("paper", "end")],
)
def test_a_missing_field_is_refused(action, name):
    steps, fields = SOUND_MOVES[action]
    text = refused(
        group_after("asylum", steps), action, **{key: fields[key] for key in fields.keys() - {name}}
    )
    assert "required" in text or "four digits" in text


@pytest.mark.parametrize("level", [0, 4])
def test_the_ladder_has_three_rungs(level):
    assert "level:" in refused(group_after("asylum", "start"), "hint", level=level)


def test_another_scripts_digits_are_a_code():
    group = group_after("sample", "start")
    group.move("code", code="٣١ ٤٠")
    assert group.sheet["verdict"] == {"code": "3140", "result": "accepted"}


def test_a_refused_code_does_not_resume_the_clock():
    assert "not four digits" in refused(group_after("sample", "start pause"), "code", code="31", resume="on")


@pytest.mark.parametrize(
    ("action", "fields", "words"),
    [("code", {"code": "314"}, "not four digits"), ("paper", {**PAPER, "hint2": 1}, "cannot be skipped")],
)
def test_a_plain_form_is_told_why_too(action, fields, words):
    group = group_after("asylum", "start end" if action == "paper" else "start")
    answer = group.client.post(f"{group.url}{action}/", fields)
    assert answer.status_code == 422
    assert words in answer.text


def test_no_move_is_made_by_get():
    group = group_after("sample", "start")
    assert {group.get(f"{action}/").status_code for action in ACTIONS if action != "backs"} == {405}
    assert group.get("backs/?cards=0420").status_code == 200
    assert group.client.get("/campaigns/").status_code == 405
    assert group.table.version == 1


def test_an_unknown_key_is_not_found_whatever_is_sent():
    nobody = Group("/c/no-such-key/")
    assert {nobody.post(action).status_code for action in ACTIONS} == {404}
    assert {nobody.get(path).status_code for path in ("", "state.json", "story/1/", "from-paper/")} == {404}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "required"),
        ({"box": "no-such-box"}, "no box of that name"),
        ({"box": "\x00"}, "Null characters"),
        ({"box": "sample", "first_story": 4}, "no story 4"),
        ({"box": "sample", "first_story": 0}, "First story"),
        ({"box": "sample", "first_story": HUGE}, "First story"),
        ({"box": "sample", "name": "x" * 500}, "at most"),
        ({"box": "sample", "name": "a\x00"}, "Null characters"),
    ],
)
def test_no_campaign_is_opened_from_bad_fields(fields, words):
    answer = Client().post("/campaigns/", fields)
    assert (answer.status_code, Table.objects.count()) == (422, 0)
    assert words in answer.text
