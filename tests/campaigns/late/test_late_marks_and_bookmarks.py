"""Hints by rung, bookmarks and unchecked cards, from a device that was offline."""

import pytest

pytestmark = pytest.mark.django_db

BACKS = " ".join(str(number) for number in range(1000, 2250, 10))


@pytest.mark.parametrize(("later", "penalty"), [(1, 2), (2, 3)])
def test_a_late_hint_and_anothers_are_read_in_the_order_of_their_taps(real, later, penalty):
    real.offline("hint", level=1, puzzle="by_rung")
    real.online("hint", level=later, puzzle="by_rung")
    assert (real.reconnect(), real.sheet["penalty_seconds"]) == ([200], penalty * 60)


def test_a_late_bookmark_lies_before_what_others_did_since(real):
    real.offline("code", code="1111", found="yes")
    real.offline("choosing")
    real.online("replace", card="3001")
    real.online("envelope", envelope=7, state="open")
    real.online("code", code="2222", found="yes")
    assert real.reconnect() == [200, 200]
    real.online("retrace")
    state = real.group.state
    assert (real.sheet["trail"], state["replacements"]) == (["0001", "1111"], [])
    assert state["envelopes"][0]["state"] == "put_back"


def test_a_whole_death_may_wait(real):
    real.offline("choosing")
    real.offline("replace", card="3001")
    real.offline("item", text="A rope")
    real.offline("retrace")
    real.online("choosing", word="later")
    assert real.reconnect() == [200] * 4
    assert (real.group.state["replacements"], real.group.state["items"]) == ([], [])
    assert [each["word"] for each in real.sheet["bookmarks"]] == ["", "later"]


def test_what_the_group_found_offline_counts_though_the_backs_list_the_card(real):
    real.online("backs", cards=BACKS)
    real.online("solved")
    real.offline("code", code="1010", found="wrong_symbol")
    assert (real.reconnect(), real.sheet["errors"], real.sheet["trail"]) == ([200], 1, ["0001"])
