"""A lock's code that waited for the network."""

import pytest

from tests.boxes.illustrated import install_illustrated
from tests.campaigns.late.evening import Evening


@pytest.fixture
def stairs(db, clock):
    """The group holds locks 2 and 3."""
    install_illustrated()
    return Evening(clock, "laundry", "3140", "1188")


def locked(evening):
    return [room["number"] for room in evening.group.state["rooms"] if room["locked"]]


def test_it_opens_the_lock_though_the_others_have_read_on(stairs):
    stairs.offline("unlock", envelope=3, code="1234")
    stairs.offline("unlock", envelope=3, code="2772")
    stairs.online("code", code="5006")
    assert stairs.reconnect() == [200, 200]
    assert (locked(stairs), stairs.sheet["errors"], stairs.sheet["verdict"]["code"]) == ([2], 1, "5006")


def test_it_opens_nothing_on_a_way_that_has_been_given_up(stairs):
    stairs.offline("code", code="2772")
    stairs.online("retrace")
    stairs.online("code", code="1188")
    stairs.reconnect()
    assert (locked(stairs), stairs.sheet["errors"]) == ([2, 3], 0)


def test_it_takes_its_card_too(stairs):
    stairs.offline("unlock", envelope=2, code="9031")
    stairs.online("error")
    assert stairs.reconnect() == [200]
    assert (locked(stairs), stairs.sheet["trail"][-1]) == ([3], "9031")


def test_a_minute_is_given_back_if_the_card_that_hands_out_the_lock_was_still_on_its_way(db, clock):
    install_illustrated()
    evening = Evening(clock, "laundry", "3140")
    evening.offline("code", code="1188")
    evening.online("code", code="2772")
    evening.reconnect()
    assert (locked(evening), evening.sheet["errors"]) == ([2], 0)
    assert "Right after all: 2772" in evening.told
