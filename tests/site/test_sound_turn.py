import json
import re

from tests.remote import Remote


def take_turn(script):
    return json.loads(script.move("sound").text)["turn"]


def test_a_turn_at_the_sound_reaches_every_screen_and_is_no_move(server):
    script = Remote(server).begin("asylum")
    script.move("error")
    version, saved = script.state["version"], json.loads(script.get(script.path + "campaign.json").text)
    first = take_turn(script)
    with script.events("?html=en") as stream:
        stream.next_message()
        second = take_turn(script)
        assert f'data-sound-turn="{second}"' in stream.next_message()["data"]

    assert second > first
    assert script.state["version"] == version
    assert json.loads(script.get(script.path + "campaign.json").text).keys() == saved.keys()
    assert str(second) not in script.get(script.path + "campaign.json").text
    assert script.move("undo", seen=version).status == 200
    assert script.sheet["errors"] == 0
    assert script.post("/c/no-such-table/sound/").status == 404


def test_the_play_screens_style_sheets_arrive_whole(server):
    script = Remote(server).begin("asylum")
    links = re.findall(r'rel="stylesheet" href="([^"]+)"', script.get(script.path).text)
    styles = "".join(script.get(link).text for link in links)
    assert "@import" not in styles
    assert styles.index(".banner {") < styles.index(".news.right") < styles.index(".sprung-lock")
