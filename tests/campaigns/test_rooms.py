"""Pictures and rooms over HTTP."""

from dataclasses import replace

import pytest

from companion.boxes.models import Box, Card, Story
from companion.boxes.pictures.reading import read_picture
from companion.boxes.sealed import read_folder
from companion.boxes.whole import EnvelopeKey, Room, Thing, store_whole
from tests.boxes.illustrated import illustrated, install_illustrated, svg
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved
from tests.campaigns.test_practice_editions import FIRST_EDITION
from tests.campaigns.test_queries import queries_of

pytestmark = pytest.mark.django_db


def begin_on(slug, **changes):
    store_whole(Box(slug=slug), replace(illustrated(), **changes))
    return Group.begin(slug).play("start")


def test_state_json_tells_of_faces_rooms_and_the_floor_plan():
    group = begin_on("laundry").play("3140", "1188")
    state, door = group.state, illustrated().pictures["door.svg"]
    assert state["rooms"][1] == {
        "number": 2,
        "title": "Linen room",
        "text": "A lock with four dials.",
        "picture": {"digest": door.digest, "description": "Drawn: door.", "width": 400, "height": 200},
        "locked": True,
        "contents": [],
        "holders": [],
    }
    assert [item["portable"] for item in state["rooms"][0]["contents"]] == [False, True]
    assert [face["card"] for face in state["faces"] if face["picture"]] == ["0420"]
    assert state["floor_plan"]["description"] == "Drawn: plan."
    assert [each["state"] for each in state["envelopes"]] == ["open", "sealed", "sealed"]
    assert "sandbox" in group.get(f"pictures/{door.digest}")["Content-Security-Policy"]


def test_a_saved_campaign_keeps_its_rooms_and_holds_none_of_their_contents():
    group = begin_on("laundry").play("3140", "1188")
    group.move("unlock", envelope=3, code="1234")
    group.move("unlock", envelope=3, code="2772")
    file = saved(group)
    assert "Lavender" not in str(file)
    assert opened(file).state["rooms"] == group.state["rooms"]
    assert "Lavender" in str(group.state["rooms"])


def test_an_authors_words_in_a_room_stay_text():
    words = '"><script>alert(1)</script>'
    room = Room(words, words, "key.svg", items=(Thing(words, f"# {words}\n| {words}", "key.svg", True),))
    pictures = {"key.svg": read_picture("key.svg", svg("key"), words)}
    page = begin_on("rude", rooms={EnvelopeKey(1, 1): room}, pictures=pictures).get().text
    assert "&lt;script&gt;alert" in page
    assert "<script>alert" not in page


def test_pictures_cost_a_code_check_no_query():
    many = {f"{number}.svg": read_picture(f"{number}.svg", svg(number)) for number in range(190)}
    groups = begin_on("bare", pictures={}), begin_on("rich", pictures=illustrated().pictures | many)
    bare, rich = (
        [queries_of(group, "code", code=code) for code in ("1234", "3140", "1188", "2772")]
        for group in groups
    )
    assert bare == rich


def test_a_box_with_only_words_loads_nothing_for_rooms():
    store_whole(Box(slug="words"), read_folder(FIRST_EDITION))
    assert "campaigns/rooms/" not in Group.begin("words").play("start").get().text


def test_the_score_to_beat_is_shown_before_and_after_the_story():
    box = install_illustrated()
    assert "score to beat" not in Group.begin("laundry").get().text
    story = Story.objects.get(part__box=box)
    story.seconds_to_beat = 2832
    story.save()
    group = Group.begin("laundry")
    assert "The score to beat: <b>47:12</b>" in group.get().text
    assert "The score to beat: <b>47:12</b>" in group.play("start", "end").get().text


def test_a_story_that_is_named_like_its_box_is_named_once():
    assert "· Wash day" not in begin_on("same", name="Wash day").get().text


def test_a_button_that_its_author_has_changed_is_free_and_the_answer_shows_the_new_one():
    group = begin_on("laundry")
    card = Card.objects.get(part__box__slug="laundry", number="0001")
    card.next = "5006"
    card.save()
    page = group.post("code", code="0420").text
    assert "This card has been rewritten since you took it." in page
    assert "Take card 5006" in page
    assert group.sheet["errors"] == 0
