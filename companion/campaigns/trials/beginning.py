"""Opening a trial, and playing it up to a card by the real rules."""

from dataclasses import replace
from functools import reduce
from itertools import pairwise

from django.utils import timezone

from companion import transactions
from companion.boxes import models
from companion.campaigns.cards import box_for_rules
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.ways_of_play import Way, other_ways, played
from companion.campaigns.rules.decide import open_campaign
from companion.campaigns.rules.facts import Fact
from companion.campaigns.rules.moves import CheckCode, Move, Replace, Start
from companion.campaigns.trials.clearing import make_room_for_a_trial
from companion.campaigns.trials.route import Position, route_to
from companion.tables import log
from companion.tables.history import Entry, History
from companion.tables.models import Table
from companion.tables.playing import open_table


def begin_trial(stored: models.Story, code: str, *, supplementary: bool = False) -> Table:
    """Each card on the way is a move of its own, so Undo walks back along it. Raises Refused."""
    box, way = box_for_rules(stored.box), ""
    if Way.ON_SCREEN in other_ways(box):
        box, way = played(box, Way.ON_SCREEN), Way.ON_SCREEN
    route = route_to(code, box.stories[stored.number], box, supplementary=supplementary)
    history = _played_along(route, box)
    opening, *moves = history.entries
    with transactions.writing():
        make_room_for_a_trial()
        table = open_table(ASYLUM, "", opening.facts)
        Campaign.objects.create(
            table=table, box=stored.box, first_story=route[0].story, way_of_play=way, is_trial=True
        )
        for entry in moves:
            log.append(table, entry, actor="", at=table.created_at)
        ASYLUM.project(table, ASYLUM.initial_state, history.state)
    return table


def _played_along(route: list[Position], box: Box) -> History:
    history, now = History.fold(ASYLUM, (Entry(0, _opening(route[0], box)),)), timezone.now()
    for before, here in pairwise(route):
        move = CheckCode(here.code, found="yes") if here.story == before.story else Start()
        facts = ASYLUM.decide(history.state, move, box, "", now).facts
        history = history.followed_by(Entry(history.version + 1, tuple(facts), tapped_at=now))
    return history


def _opening(start: Position, box: Box) -> tuple[Fact, ...]:
    box = replace(box, stories={start.story: replace(box.stories[start.story], first_card=start.code)})
    facts: list[Fact] = [open_campaign(start.story, box)]
    moves: list[Move] = [*map(Replace, start.replaced), Start()]
    for move in moves:
        state = reduce(ASYLUM.evolve, facts, ASYLUM.initial_state)
        facts += ASYLUM.decide(state, move, box, "", timezone.now()).facts
    return tuple(facts)
