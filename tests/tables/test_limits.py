"""The limits are made small here, so that they are soon reached."""

import asyncio

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from companion.tables import limits
from companion.tables.live import stream
from companion.tables.live.places import Places
from companion.throttle.tries import network_of
from tests.campaigns.group import Group


@pytest.fixture(autouse=True)
def _small_limits(monkeypatch):
    small = {
        "MOVES_PER_STORY": 5,
        "MOVES_PER_TABLE": 12,
        "NEW_TABLES_PER_ADDRESS": 2,
        "STREAMS_PER_ADDRESS": 2,
    }
    for name, value in {**small, "BOOKMARKS_PER_TABLE": 4}.items():
        monkeypatch.setattr(limits, name, value)


def test_a_full_story_can_still_be_ended_and_the_next_one_played(db):
    group = Group.begin("asylum").play("start", *["error"] * 4, "pause")
    for action in ("error", "resume", "undo"):
        refused = group.post(action)
        assert (refused.status_code, "This story is full" in refused.text) == (422, True)
    group.play("end", "start", "error")
    assert [sheet["errors"] for sheet in group.state["sheets"]] == [4, 1]


def test_ending_and_reopening_does_not_go_on_for_ever(db):
    group = Group.begin("asylum").play("start", *["end", "reopen"] * 5, "error")
    assert "This game is full" in group.post("error").text
    group.play("end")
    assert group.post("reopen").status_code == 422


def test_a_game_without_stories_counts_as_one_and_still_answers_a_repeat(toy):
    assert [toy.say(word, request_id=word).status_code for word in "abcdef"] == [200] * 5 + [422]
    assert toy.say("e", request_id="e").status_code == 200


def test_one_address_may_begin_only_so_many_games_an_hour(db):
    def begin(address):
        return Client().post("/campaigns/", {"box": "asylum"}, REMOTE_ADDR=address)

    assert [begin(f"2001:db8::{number}").status_code for number in range(3)] == [302, 302, 429]
    assert "Too many new games" in begin("2001:db8::9").text
    assert begin("192.0.2.1").status_code == 302
    with time_machine.travel(timezone.now() + limits.NEW_TABLES_PERIOD):
        assert begin("2001:db8::1").status_code == 302


def test_ipv4_addresses_are_told_apart_on_an_ipv6_socket():
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") == "192.0.2.1"


def test_visits_without_cookies_push_out_neither_the_group_nor_a_newcomer(toy):
    first, *_, last = browsers = [Client() for _ in range(10)]
    for browser in browsers:
        browser.get(toy.url)
    kept = set(toy.table.bookmarks.values_list("browser", flat=True))
    assert len(kept) == 4
    assert {first.cookies["asylum_browser"].value, last.cookies["asylum_browser"].value} <= kept


def test_streams_are_counted_by_address_and_in_all():
    places = Places(3)
    with places.taken_by("café"), places.taken_by("café"):
        assert (places.has_room_for("café"), places.has_room_for("home")) == (False, True)
        with places.taken_by("home"):
            assert not places.has_room_for("club")
    assert places.has_room_for("café")


def test_a_stream_with_no_place_is_refused_in_words(monkeypatch):
    async def send(message):
        sent.append(message)

    sent, scope = [], {"method": "GET", "headers": [(b"host", b"localhost")], "client": ("127.0.0.1", 1)}
    monkeypatch.setattr(stream, "_places", Places(0))
    asyncio.run(stream.stream(scope, None, send))
    assert (sent[0]["status"], b"Too many open streams" in sent[1]["body"]) == (429, True)
