"""A log written by the first release must always load, and always give the same sheets.

Never regenerate the sample. For a new fact or field, add moves at its end.
"""

import json
from dataclasses import fields
from datetime import UTC, datetime
from pathlib import Path

from companion.campaigns.game import ASYLUM
from companion.campaigns.rules.facts import CardRead, Tick
from companion.campaigns.rules.sheet.score import score
from companion.tables import storing
from companion.tables.history import Entry, History

MOVES = json.loads((Path(__file__).parents[1] / "data" / "campaign-log.json").read_text(encoding="utf-8"))
MOVES_WITH_KNOWN_TOTALS = 50
STORED = [fact for move in MOVES for fact in move["facts"]]


def test_every_fact_has_a_sample():
    assert {fact["fact"] for fact in STORED} == {fact_type.__name__ for fact_type in ASYLUM.fact_types}


def test_every_field_has_a_sample():
    cards = [card for fact in STORED for card in fact.get("cards", [])]
    samples = {CardRead: cards, Tick: [tick for fact in STORED for tick in fact.get("ticks", [])]}
    samples |= {
        kind: [fact for fact in STORED if fact["fact"] == kind.__name__] for kind in ASYLUM.fact_types
    }
    for kind, stored in samples.items():
        assert set().union(*stored) - {"fact"} == {field.name for field in fields(kind)}, kind


def test_the_facts_are_still_written_as_they_were():
    assert json.loads(json.dumps(storing.to_json(storing.from_json(STORED, ASYLUM)))) == STORED


def test_the_log_folds_to_the_totals_that_the_group_saw():
    entries = (
        Entry(version, storing.from_json(move["facts"], ASYLUM), undone_by=move.get("undone_by"))
        for version, move in enumerate(MOVES[:MOVES_WITH_KNOWN_TOTALS])
    )
    campaign = History.fold(ASYLUM, tuple(entries)).state
    scores = [score(sheet, datetime(2025, 7, 1, tzinfo=UTC)) for sheet in campaign.sheets]
    assert [" ".join(sheet.codes) for sheet in campaign.sheets] == [
        "0001 0420 3140 1188 5006 9031 9999",
        "0002 2210 7777",
        "0003",
    ]
    assert [[penalty.count for penalty in each.penalties] for each in scores] == [
        [2, 1, 1, 0],
        [0, 1, 0, 0],
        [2, 3, 1, 1],
    ]
    assert [each.seconds for each in scores] == [50 * 60, 31 * 60 + 30, 58 * 60]
    assert [(each.part, each.card) for each in campaign.replacements] == [(1, "2210")]
    assert [each.text for each in (*campaign.items, *campaign.notes)] == ["A brass key", "Ask the cook"]
    assert [(each.part, each.number, each.state) for each in campaign.envelopes] == [(2, 14, "sealed")]
