"""The spoiler crawl, for pictures, envelopes, their locks and their items."""

import re
from contextlib import suppress
from random import Random

import pytest
from django.urls import reverse

from companion.campaigns.cards import box_for_rules
from companion.campaigns.game import ASYLUM
from companion.tables import log
from companion.tables.notices import Refused
from companion.tables.playing import Tap, play
from tests.boxes.illustrated import MAIN, ROOMS, SUPPLEMENTARY, illustrated, install_illustrated
from tests.campaigns.group import Group
from tests.campaigns.rules.wandering import any_move
from tests.campaigns.test_spoilers import all_that_is_sent

PICTURES = illustrated().pictures
# A death, a lock that is opened and shut again, a replaced card and the end.
EVENING = "start 0420 3140 0075 retrace 1188 2772 undo 5006 9031 undo retrace 2264 5006 9031 9900 undo"


@pytest.fixture
def box(db):
    return install_illustrated()


def earned_by(group):
    """The names of the pictures and the words of the rooms that are due, worked out apart from the rules."""
    sheet = log.history_of(group.table).state.latest
    if sheet is None:
        return set(), set()
    faces = [(SUPPLEMENTARY if step.card.supplementary else MAIN)[step.card.code] for step in sheet.trail]
    given = {each.code for each in sheet.standing_unlocks}
    held = [ROOMS[int(number)] for face in faces for number in face.get("envelope", "").split()]
    seen = [*held, *(item for room in held if room.code in {"", *given} for item in room.items)]
    names = {"plan.svg", "moth.svg", *(face.get("picture") for face in faces), *(it.picture for it in seen)}
    return names & set(PICTURES), {words for it in seen for words in (it.title, it.text) if words}


def check(group, names, words):
    sent = all_that_is_sent(group)
    everything = [it for room in ROOMS.values() for it in (room, *room.items)]
    assert {each for it in everything for each in (it.title, it.text) if each and each in sent} == words
    assert {name for name, it in PICTURES.items() if it.digest in sent or it.description in sent} == names
    assert [name for name in PICTURES if name in sent] == []
    check_addresses(group, names)
    return sent


def check_addresses(group, names):
    def ask(digest):
        answer = group.client.get(reverse("asylum:picture", args=[group.key, digest]))
        return answer.status_code, answer.get("Cache-Control"), answer.content

    missing = ask("0" * 32)
    assert missing[0] == 404
    for name, picture in PICTURES.items():
        answer = ask(picture.digest)
        assert answer[2] == picture.data if name in names else answer == missing, name


def test_a_table_gets_just_what_it_has_reached_and_another_table_none_of_it(box):
    group, other = Group.begin("laundry"), Group.begin("laundry")
    check(group, set(), set())
    for step in EVENING.split():
        sent = check(group.play(step), *earned_by(group))
        check_addresses(other, set())
        assert step == "2772" or not re.search(r"\b2772\b", sent)


def test_so_does_a_table_that_taps_at_random(box):
    group, random = Group.begin("laundry").play("start", "3140", "1188"), Random(3)
    for _ in range(40):
        with suppress(Refused):
            move = any_move(log.history_of(group.table).state, box_for_rules(box), random)
            if play(ASYLUM, group.key, move, Tap()).changed:
                check(group, *earned_by(group))


def test_beside_printed_cards_no_face_is_sent(box):
    group = Group.begin("laundry", way="printed")
    for step in ("start", "3140", "1188", "2772", "9031"):
        check(group.play(step), set(), set())
