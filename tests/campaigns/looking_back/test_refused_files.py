from dataclasses import replace

import pytest

from companion import transactions
from companion.boxes.models import Box
from companion.campaigns.rules.facts import ErrorStruck
from companion.campaigns.rules.log import facts_from_files
from companion.campaigns.saving import campaign_file
from companion.campaigns.saving.campaign_file import FILE
from companion.tables import limits, log
from companion.tables.models import Table
from companion.tables.transfer import files
from tests.campaigns.looking_back.helpers import saved, upload

AT = "2025-03-08T20:00:00+00:00"
START = {"fact": "StoryStarted", "story": 3, "part": 2, "card": {"code": "0003"}, "at": AT}
ERROR = {"fact": "ErrorMarked", "at": AT}
EARLY_TICK = {"level": 2, "at": "2020-01-01T00:00:00Z"}
STEP_BACK = {"fact": "ClockSteppedBack", "story": 3, "before": "3000-01-01T00:00:00Z", "after": AT}


def refusal(document):
    before = Table.objects.count(), Box.objects.count()
    answer = upload(document)
    assert answer.status_code == 422
    assert (Table.objects.count(), Box.objects.count()) == before
    return f"{answer.context['notice'].title}: {answer.context['notice'].detail}"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "cannot be read"),
        (b'{"format": "asylum-campaign", "ver', "cut short"),
        (b"\x89PNG\xff\x00", "cannot be read"),
        (b"[" * 100_000, "cannot be read"),
        (b'{"a": [' * 30 + b"]}" * 30, "cannot be read"),
        (b'["' + b'[\\"' * 100 + b'"]', "another kind of file"),
        (b"9" * 5000, "cannot be read"),
        (b"[]", "another kind of file"),
        (b'["' + b'\\"' * 100_000, "cut short"),
    ],
    ids=[
        "empty",
        "cut",
        "picture",
        "deep",
        "60 deep",
        "brackets as text",
        "long number",
        "other JSON",
        "open text",
    ],
)
def test_what_is_no_campaign_file_is_refused(db, content, reason):
    assert reason in refusal(content)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": FILE.version + 1, "moves": "anything"}, "newer version"),
        ({"version": "1"}, "which version"),
        ({"name": "x" * 81}, "too long"),
        ({"name": "nul\0"}, "CampaignFile.name"),
        ({"players": ["\ud800"]}, "CampaignFile.players[0]"),
        ({"players": "North"}, "CampaignFile.players"),
        ({"moves": []}, "no moves"),
        ({"moves": [{"at": AT, "facts": []}]}, "does not begin"),
        ({"moves": [{"at": AT, "facts": []}] * (limits.MOVES_IN_A_LOG + 1)}, "too large"),
        ({"box": {"slug": "a/b", "name": "A", "on_screen": False, "stories": []}}, "name of its box"),
    ],
)
def test_a_changed_heading_is_refused(group, change, reason):
    assert reason in refusal(saved(group) | change)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ([{"fact": "Teleported"}], "does not know"),
        ([START | {"at": "2025-03-08T20:00:00"}], "StoryStarted.at"),
        ([START | {"story": "3"}], "StoryStarted.story"),
        ([START | {"card": {"code": "0003", "text": "\0"}}], "StoryStarted.card.text"),
        ([START | {"card": {"code": "0003", "kind": "joker"}}], "StoryStarted.card.kind"),
        ([START | {"story": 4}], "Move 10 cannot"),
        ([START | {"card": {"code": "<b>x"}}], "Move 10 cannot"),
        ([{"fact": "StoryReopened", "keeps_current": True}], "Move 10 cannot"),
        ([START, ERROR | {"code": "1234"}], "Move 10 cannot"),
        ([START, *[ERROR] * 200], "Move 10 cannot"),
        ([START, {"fact": "StoryEnded", "at": "2020-01-01T00:00:00Z"}], "Move 10 cannot"),
        ([START, {"fact": "HintsTicked", "ladder": 1, "ticks": [{"level": 2, "at": AT}]}], "Move 10 cannot"),
        ([{"fact": "HintsBackdated", "story": 1, "ladder": 9, "ticks": [EARLY_TICK]}], "Move 10 cannot"),
        ([START, *[STEP_BACK] * 3], "Move 10 cannot"),
        ([{"fact": "CardReplaced", "story": 1, "part": 1, "card": "2210"}], "Move 10 cannot"),
        ([{"fact": "CampaignOpened", "first_story": 2}], "does not begin"),
    ],
)
def test_a_move_that_no_game_makes_is_refused(group, facts, reason):
    document = saved(group)
    document["moves"].append({"at": AT, "facts": facts})
    assert reason in refusal(document)


@pytest.mark.parametrize(
    ("module", "limit", "value", "reason"),
    [
        (files, "MOST_BYTES", 1000, "too large: The limit is 160 MB"),
        (limits, "VALUES_IN_A_FILE", 50, "too large"),
        (limits, "FACTS_IN_A_FILE", 10, "too large"),
        (limits, "SECONDS_TO_REPLAY", -1, "too large"),
        (facts_from_files, "MOST_MARKS", 4, "Move 9 cannot"),
        (facts_from_files, "MOST_REPLACEMENTS", 0, "Move 6 cannot"),
    ],
)
def test_a_file_past_a_limit_is_refused(group, monkeypatch, module, limit, value, reason):
    document = saved(group)
    monkeypatch.setattr(module, limit, value)
    assert reason in refusal(document)


def test_an_undone_move_must_be_sound_too(group):
    document = saved(group)
    undone = {"at": AT, "facts": [START | {"card": {"code": "<b>x"}}], "undone_by": 11}
    document["moves"] += [undone, {"at": AT, "facts": []}]
    assert "Move 10 cannot" in refusal(document)


def test_two_errors_of_a_paper_sheet_cannot_share_a_number(group):
    campaign = log.read(group.table).state
    played, paper = campaign.sheets
    forged = replace(campaign, sheets=(played, replace(paper, errors=paper.errors * 2)))
    with pytest.raises(ValueError, match="where no game does"):
        facts_from_files.evolve_carefully(forged, ErrorStruck(story=2, error=1))


def test_files_are_opened_one_at_a_time(group, monkeypatch):
    monkeypatch.setattr(transactions, "SECONDS_TO_WAIT", 0)
    with campaign_file._turn_to_open:
        assert upload(saved(group)).status_code == 503
    assert [upload(content).status_code for content in (b"", saved(group))] == [422, 302]


def test_an_undo_out_of_order_is_refused(group):
    document = saved(group)
    document["moves"][2]["undone_by"] = len(document["moves"])
    document["moves"].append({"at": AT, "facts": []})
    assert "not undone in order" in refusal(document)


def test_choosing_no_file_is_explained(client, db):
    answer = client.post("/c/open/")
    assert (answer.status_code, answer.context["notice"].title) == (422, "No file was chosen")
