"""Wherever a group stopped in the Practice Ward's first edition, it gets the rooms of the new one."""

import pytest

from asylum.models import Delivery
from asylum.shipping import deliver
from companion.boxes.models import Box
from companion.boxes.sealed import read_folder
from companion.boxes.whole import store_whole
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved
from tests.campaigns.test_practice_editions import FIRST_EDITION

pytestmark = pytest.mark.django_db


def ways_through(cards, steps, card):
    """The steps to each card that is not an end, by every route."""
    yield steps
    for code in cards[card].get("next", "").split():
        if cards[code]["kind"] != "end" and code not in steps:
            yield from ways_through(cards, [*steps, code], code)


def rooms(group):
    state = group.state
    locks = [(room["number"], room["locked"]) for room in state["rooms"]]
    assert [(each["number"], each["state"] == "sealed") for each in state["envelopes"]] == sorted(locks)
    return locks


def play_to_the_end(group, cards, card):
    if cards[card]["kind"] == "fatal":
        card = group.play("retrace").state["faces"][-1]["card"]
    end = next(code for code, face in cards.items() if face["kind"] == "end" and leads(cards, card, code))
    group.play(*leads(cards, card, end))


def leads(cards, card, end):
    """The steps from that card to that end, or none."""
    return next(
        (
            [*steps, end]
            for steps in ways_through(cards, [], card)
            if end in cards[steps[-1] if steps else card].get("next", "").split()
        ),
        [],
    )


@pytest.mark.parametrize(("story", "first"), [(1, "0001"), (2, "0002")])
def test_it_has_the_rooms_of_a_new_campaign_and_ends_uncharged_from_its_file_too(story, first):
    old = read_folder(FIRST_EDITION)
    cards = {key.number: face for key, face in old.contents.cards.items() if key.deck == "main"}
    stops = {(steps or [first])[-1]: steps for steps in ways_through(cards, [], first)}

    def stopped_at(card):
        return Group.begin("practice", first_story=story).play("start", *stops[card])

    store_whole(Box.objects.get(slug="practice"), old)
    Delivery.objects.all().delete()
    groups = {card: stopped_at(card) for card in stops}
    deliver()
    assert any(map(rooms, groups.values()))
    for card, group in groups.items():
        for each in (opened(saved(group)), group):
            assert rooms(each) == rooms(stopped_at(card)), card
            play_to_the_end(each, cards, card)
            assert [(it["status"], it["errors"]) for it in each.state["sheets"]] == [("finished", 0)], card
