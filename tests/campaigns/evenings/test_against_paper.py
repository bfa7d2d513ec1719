"""Whole campaigns on two or three devices and a bad network, against a paper sheet kept beside them.

`CAMPAIGNS=5000 pytest tests/campaigns/evenings` plays more of them.
"""

import os
from dataclasses import replace
from random import Random

import pytest

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Deck, Part
from companion.campaigns.rules.sheet.score import score
from tests.campaigns.evenings.group import Group
from tests.campaigns.evenings.servers import ServerInMemory, ServerWithDatabase
from tests.campaigns.rules.invented import invent_box, patchy

CAMPAIGNS = int(os.environ.get("CAMPAIGNS", "60"))
RARE_EVENINGS = {
    3357: "a stuck retrace swaps back a card that play then passes",
    3526: "an error is marked for a code that is set aside",
    3704: "a stuck card disproves a guessed route, and its replacement",
    5139: "a stuck card is on a guessed route, which got there by another way",
    12495: "a stuck card disproves the route that The End guessed",
    13537: "a stuck Resume meets a wrong code in a dead end",
    17499: "a stuck card lies past a guessed card that the group has retraced to",
    18740: "a stuck solved puzzle arrives before the Resume that came first",
    23575: "a wrong code is counted on a fatal card, and tried again after the stuck retrace",
    24615: "a stuck solved puzzle disproves a guessed route, and its replacement",
    41618: "a stuck solved puzzle puts a guessed replacement in doubt, and a hint follows",
}


def play_campaign(seed, server_for):
    random = Random(seed)
    true_box = invent_box(random)
    no_data = replace(true_box, parts={number: Part(Deck(), Deck()) for number in true_box.parts})
    group = Group(true_box, server_for(random.choice([no_data, true_box, patchy(true_box, random)])), random)
    for story in true_box.stories.values():
        group.play_story(story)
    return group


def check(group):
    history, state = group.server.history, group.server.history.state
    right_codes = {code for part in group.true_box.parts.values() for code in part.main.cards}
    assert [error.code for sheet in state.sheets for error in sheet.errors if error.code in right_codes] == []

    assert [tap.move for tap in group.taps if tap.counted == (tap in group.left_aside)] == []
    notes = [tap.move.text for tap in group.taps if isinstance(tap.move, moves.WriteNote)]
    assert sorted(note.text for note in state.notes) == sorted(notes)

    for sheet, paper in zip(state.sheets, group.papers.values(), strict=True):
        total = score(sheet, group.server.now)
        assert [penalty.count for penalty in total.penalties] == paper.counts
        assert (sheet.status, total.seconds) == ("finished", paper.seconds)

    taps = {tap.id: tap for tap in group.taps}
    for entry in history.entries:
        for hint in (fact for fact in entry.facts if isinstance(fact, facts.HintsTicked) and fact.card):
            reached_at = group.reached[group.story_of[entry.request_id], hint.card]
            assert reached_at <= taps[entry.request_id].at

    assert group.server.reopened() == state


@pytest.mark.parametrize("seed", sorted({*range(CAMPAIGNS), *RARE_EVENINGS}))
def test_the_sheet_is_the_paper_one_and_nothing_is_lost_charged_wrongly_or_spoilt(seed):
    check(play_campaign(seed, ServerInMemory))


@pytest.mark.parametrize("seed", range(3))
def test_the_same_holds_through_the_database_and_a_saved_file(seed, sample_box, monkeypatch):
    check(play_campaign(seed, lambda box: ServerWithDatabase(box, sample_box, monkeypatch)))
