import json
import random
from pathlib import Path

import pytest

from companion.tables import browsers
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import opened, saved

CODES = ["0420", "3140", "0075", "1188", "5006", "9031", "2210", "7777", "6502", "9999"]
ACTIONS = [
    *["code", "undo"] * 4,
    *["start", "confirm", "overrule", "error", "solved", "hint", "replace", "swap-back", "retrace"],
    *["pause", "resume", "end", "reopen", "paper", "times", "strike", "note", "strike-note"],
]


def typed_rows(group):
    campaign = group.table.campaign
    sheets = campaign.sheets.values_list("story", "started_at", "ended_at", "paused_for", "trail")
    return [
        list(sheets),
        list(campaign.sheets.values_list("errors__code", "errors__at").order_by("story", "errors__number")),
        list(campaign.sheets.values_list("ticks__level").order_by("story", "ticks__level")),
        list(campaign.replacements.values_list("part", "card", "story")),
    ]


def test_save_open_save_gives_the_same_file_at_a_new_table(group):
    group.move("rename", name="=1+1 <b>")
    group.move("players", players="=1+1, <b>")
    copy = opened(group.get("campaign.json").content)
    assert copy.key != group.key
    assert copy.get("campaign.json").content == group.get("campaign.json").content
    assert (copy.table.name, copy.table.campaign.players) == ("=1+1 <b>", ["=1+1", "<b>"])
    assert copy.table.campaign.box == group.table.campaign.box
    assert copy.url in copy.client.get("/").text


@pytest.mark.parametrize("seed", range(8))
def test_any_campaign_that_was_played_opens_as_it_was(sample_box, wait, seed):
    dice, group = random.Random(seed), Group.begin(["sample", "asylum"][seed % 2])
    for _ in range(120):
        wait(dice.choice([0, 1, 7]))
        fields = {"code": dice.choice(CODES), "card": dice.choice(CODES), "level": dice.randint(1, 3)}
        fields |= {"found": "yes", "start": "20:05", "end": "21:00", "part": 1, "text": "a note", "number": 1}
        action = dice.choice(ACTIONS)
        group.post(
            action, **fields, **({"story": 1, "mark": "hint"} if action in ("times", "strike") else {})
        )
    copy = opened(saved(group))
    assert (saved(copy), copy.state, typed_rows(copy)) == (saved(group), group.state, typed_rows(group))


def test_undo_goes_all_the_way_back_in_an_opened_campaign(group):
    copy = opened(saved(group.play("start", "error", "undo")))
    while group.post("undo").status_code == 200:
        copy.move("undo")
        assert (copy.state, typed_rows(copy)) == (group.state, typed_rows(group))
    assert copy.state["sheets"] == []


def test_the_file_has_no_key_no_device_and_nothing_unseen(group):
    group.move("start", device="a-device", request_id="a-request")
    text = group.get("campaign.json").text
    secrets = [group.key, group.client.cookies[browsers.COOKIE].value, "a-device", "a-request"]
    unseen = ["The code is", "Listen to the pipes", "7777", "moth", "cold floor"]
    assert [each for each in secrets + unseen if each in text] == []
    assert "Add the prices in order." in text


def test_an_undone_move_travels_without_its_text(group):
    group.play("start").move("hint", level=1)
    group.move("note", text="Ask about the cellar")
    group.play("undo", "undo")
    undone = [move["facts"][0]["fact"] for move in saved(group)["moves"] if "undone_by" in move]
    assert undone == ["HintsTicked", "NoteWritten"]
    assert "pipes" not in group.get("campaign.json").text
    assert "cellar" not in group.get("campaign.json").text


def test_an_undone_card_on_screen_travels_without_its_face(db):
    group = Group.begin("practice").play("start")
    assert saved(group)["moves"][1]["facts"][0]["card"]["text"]
    assert "text" not in saved(group.play("undo"))["moves"][1]["facts"][0]["card"]


def test_the_home_page_offers_to_open_a_file(client, db):
    assert 'href="/c/open/"' in client.get("/").text
    assert 'type="file"' in client.get("/c/open/").text


def test_the_example_in_the_guide_opens(db):
    guide = (Path(__file__).parents[3] / "docs" / "looking-back.md").read_text(encoding="utf-8")
    example = json.loads(guide.split("```json")[1].split("```")[0])
    assert saved(opened(example)) == example
