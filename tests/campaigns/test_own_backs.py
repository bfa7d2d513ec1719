"""`backs/`, and a campaign that is played on its own backs."""

import html

import pytest

from companion.campaigns.saving import open_file
from tests.campaigns.group import Group

pytestmark = pytest.mark.django_db

PARTS = {1: [str(n) for n in range(1000, 2250, 10)], 2: [str(n) for n in range(3000, 4580, 10)]}


def post(group, **fields):
    answer = group.post("backs", **fields)
    return answer.status_code, html.unescape(answer.text)


def test_what_is_no_card_or_has_no_room_is_named_and_the_rest_is_kept():
    group = Group.begin("asylum")
    status, told = post(group, cards=" ".join(["12x4", *PARTS[1][:60], "17", *PARTS[1][60:], "9998", "9999"]))
    assert (status, group.state["backs"][0]["cards"]) == (200, PARTS[1])
    assert "“12x4, 17” is not a card" in told
    assert "There is no room for 9998, 9999" in told


def test_a_back_out_of_order_is_named_and_can_be_confirmed():
    group = Group.begin("asylum")
    assert "Out of order: 9120 › 0130" in post(group, cards="0100, ９１２０; 0130")[1]
    assert group.state["backs"][0]["out_of_order"] == [{"card": "0130", "after": "9120"}]
    group.move("backs", confirm="0130")
    assert group.state["backs"][0]["out_of_order"] == []


@pytest.mark.parametrize("cards", ["", "1000 " * 2001])
def test_no_list_and_one_past_the_limit_are_refused(cards):
    assert post(Group.begin("asylum"), cards=cards)[0] == 422


def test_one_campaigns_backs_are_not_anothers():
    Group.begin("asylum").move("backs", cards=" ".join(PARTS[1]))
    assert Group.begin("asylum").play("start", "9999").sheet["verdict"]["result"] == "ask"


def play_story(group, story):
    part = 1 + (story > 5)
    right, fatal = PARTS[part][story * 2 : story * 2 + 2]
    if story in (1, 6):
        group.move("backs", cards=" ".join(PARTS[part]))
    group.play("start", "9999", right)
    group.move("choosing", word=f"choice {story}")
    group.play(fatal)


def end_story(group, story):
    group.play("retrace", "end", "pack-away")
    group.move("recap", character=f"Patient {story % 5}", chose="<b>To run</b>", left_off=f"Ward {story}")


def untimed(state):
    clock = "played_seconds", "score_seconds"
    return {
        **state,
        "sheets": [{k: v for k, v in each.items() if k not in clock} for each in state["sheets"]],
    }


def test_ten_stories_are_saved_reopened_and_go_on_with_their_backs_bookmarks_and_recaps():
    group = Group.begin("asylum")
    for story in range(1, 11):
        play_story(group, story)
        if story in (3, 10):
            copy = Group(open_file(group.get("campaign.json").content).table.get_absolute_url())
            assert untimed(copy.state) == untimed(group.state)
            group = copy
        end_story(group, story)
    state = group.state
    assert [(len(each["trail"]), each["errors"]) for each in state["sheets"]] == [(2, 1)] * 10
    assert [each["bookmarks"][0]["word"] for each in state["sheets"]] == [f"choice {n}" for n in range(1, 11)]
    assert [each["left_off"] for each in state["recaps"]] == [f"Ward {n}" for n in range(1, 11)]
    assert [len(each["cards"]) for each in state["backs"]] == [125, 158]
