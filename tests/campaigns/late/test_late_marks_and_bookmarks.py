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


def table_top(evening):
    state = evening.group.state
    rooms = [each["number"] for each in state["envelopes"] if each["state"] == "open"]
    return [each["card"] for each in state["replacements"]], rooms, [each["text"] for each in state["items"]]


def test_what_was_tapped_before_a_choice_stays_though_it_arrived_after(real):
    real.offline("item", text="key")
    real.offline("envelope", envelope=7, state="open")
    real.offline("replace", card="2210")
    real.online("choosing")
    assert real.reconnect() == [200] * 3
    real.online("retrace")
    assert table_top(real) == (["2210"], [7], ["key"])


def test_a_late_bookmark_knows_which_items_came_before_it(real):
    real.offline("item", text="key")
    real.offline("choosing")
    real.online("item", text="rope")
    assert real.reconnect() == [200] * 2
    real.online("retrace")
    assert table_top(real) == ([], [], ["key"])


def test_a_late_retrace_takes_back_nothing_that_others_did_since(real):
    real.offline("choosing")
    real.offline("item", text="dead end")
    real.offline("envelope", envelope=7, state="open")
    real.offline("retrace")
    real.online("item", text="torch")
    real.online("envelope", envelope=7, state="open")
    assert (real.reconnect(), table_top(real)) == ([200] * 4, ([], [7], ["torch"]))


def test_an_item_from_a_way_that_was_given_up_since_is_set_aside(real):
    real.online("choosing")
    real.offline("item", text="dead end")
    real.online("retrace")
    assert (real.reconnect(), real.reconnect(anyway="yes"), table_top(real)[2]) == (
        [409],
        [200],
        ["dead end"],
    )


def test_a_late_recap_does_not_write_over_a_newer_answer(real):
    real.offline("recap", chose="old")
    real.offline("recap", left_off="the roof")
    real.online("recap", chose="newer")
    assert real.reconnect() == [409, 200]
    assert real.group.state["recaps"] == [
        {"story": 1, "character": "", "chose": "newer", "left_off": "the roof"}
    ]


def test_a_hint_that_was_overtaken_only_by_a_note_can_still_be_read_the_other_way(real):
    real.offline("hint", level=1, puzzle="by_rung")
    real.offline("solved")
    real.offline("hint", level=2, puzzle="by_rung")
    real.online("note", text="Hello")
    real.reconnect()
    assert "That was the same puzzle" in real.answers[-1].text
    real.online("other-puzzle")
    assert real.sheet["penalty_seconds"] == 3 * 60


def test_an_answer_is_about_the_open_question_and_not_a_card_that_arrived_late(real):
    real.online("backs", cards=BACKS)
    real.group.play("1000", "end", "start")
    real.seen = real.group.state["version"]
    real.offline("code", code="1010")
    real.online("code", code="1000")
    real.reconnect()
    real.online("confirm", found="no_card")
    assert (real.sheet["trail"], real.sheet["verdict"]["code"]) == (["0002", "1010"], "1000")
