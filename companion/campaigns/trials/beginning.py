"""Opening a trial, and playing it up to a card by the real rules."""

from dataclasses import replace
from functools import reduce

from django.utils import timezone

from companion import transactions
from companion.boxes import models
from companion.campaigns.cards import box_for_rules
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.rules.cards.box import Box, Story
from companion.campaigns.rules.cards.ways_of_play import Way, other_ways, played
from companion.campaigns.rules.decide import open_campaign
from companion.campaigns.rules.facts import Fact
from companion.campaigns.rules.moves import CheckCode, Move, Replace, Start
from companion.campaigns.trials.clearing import make_room_for_a_trial
from companion.campaigns.trials.route import Route, route_to
from companion.tables.models import Table
from companion.tables.playing import Tap, open_table, play


def begin_trial(stored: models.Story, code: str, *, supplementary: bool = False) -> Table:
    """Each card on the way is a move of its own, so Undo walks back along it. Raises Refused."""
    box, way = box_for_rules(stored.box), ""
    if Way.ON_SCREEN in other_ways(box):
        box, way = played(box, Way.ON_SCREEN), Way.ON_SCREEN
    story = box.stories[stored.number]
    route = route_to(code, story, box, supplementary=supplementary)
    facts = _opening(story, route, box)
    with transactions.writing():
        make_room_for_a_trial()
        table = open_table(ASYLUM, "", facts)
        Campaign.objects.create(
            table=table, box=stored.box, first_story=story.number, way_of_play=way, is_trial=True
        )
        ASYLUM.project(table, ASYLUM.initial_state, reduce(ASYLUM.evolve, facts, ASYLUM.initial_state))
    for card in route.cards[1:]:
        play(ASYLUM, table.key, CheckCode(card, found="yes"), Tap())
    return table


def _opening(story: Story, route: Route, box: Box) -> list[Fact]:
    box = replace(box, stories={story.number: replace(story, first_card=route.cards[0])})
    facts: list[Fact] = [open_campaign(story.number, box)]
    moves: list[Move] = [*map(Replace, route.replaced_before), Start()]
    for move in moves:
        state = reduce(ASYLUM.evolve, facts, ASYLUM.initial_state)
        facts += ASYLUM.decide(state, move, box, "", timezone.now()).facts
    return facts
