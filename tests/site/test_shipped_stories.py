"""What every story that ships must have."""

import re

import pytest

from companion.boxes.checking import check_box
from companion.boxes.models import Box
from tests.browser.playthrough import ROUTES, cards_on, shipped

pytestmark = pytest.mark.parametrize("slug", ["practice", "lights-on"])


def puzzles(box):
    return [face for face in box.contents.cards.values() if face["kind"] == "puzzle"]


def test_check_finds_nothing(db, slug):
    checkup = check_box(Box.objects.get(slug=slug))
    assert [finding.title for finding in checkup.findings if finding.faults] == []
    assert checkup.cards_with_unknown_links == 0


def test_the_routes_that_browsers_play_meet_every_card(slug):
    met = {key for route in ROUTES if route.slug == slug for key, _face, _way_on in cards_on(route)}
    assert met == set(shipped(slug).contents.cards)


def test_each_puzzle_has_something_to_look_at(slug):
    assert [face["next"] for face in puzzles(shipped(slug)) if not {"picture", "envelope"} & set(face)] == []


def test_only_its_solution_states_a_puzzles_answer(slug):
    box = shipped(slug)
    descriptions = [picture.description for picture in box.pictures.values()]
    for face in puzzles(box):
        answer = re.compile(r"\W{0,2}".join(face["next"]))
        assert face["next"] in face["solution"]
        assert not answer.search("\n\n\n".join([face["text"], face["hint1"], face["hint2"], *descriptions]))
