"""Moving play between a device and a server."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.offline.backups import changed
from tests.releases.thawing import RELEASES, as_it_was
from tests.remote import Remote

pytestmark = pytest.mark.sqlite


def test_a_backup_goes_to_a_server_and_comes_back_with_what_was_played_there(device, own_server, tmp_path):
    path = device.begin(name="Friday")
    device.post(f"{path}error/")
    assert device.get("admin/").status == 200
    (tmp_path / "there").write_bytes(device.get("device/backup/").body)

    own_server.stop()
    own_server.succeed("restore", tmp_path / "there")
    script = Remote(own_server.start(), path.removeprefix("/play"))
    assert "Create the admin" in script.get(own_server.succeed("owner_link").strip()).text
    script.move("error")
    script.post("/campaigns/", box="practice", name="Begun on the server")
    script.post("/irongate/", players="Ada\nKai\nNoor", cards="app")
    own_server.succeed("backup", tmp_path / "back")

    assert device.upload("device/", (tmp_path / "back").read_bytes()).status == 302
    device.restart(device.stored)
    home = device.get("").text
    for words in ("The backup is restored", "Friday", "Begun on the server", "This needs a server"):
        assert words in home
    assert device.state(path)["sheets"][0]["errors"] == 2
    assert device.get("admin/").status == 200


def test_a_restore_asks_first_and_can_be_taken_back_even_after_a_second_try(device):
    empty = device.get("device/backup/").body
    assert [device.get("device/replaced/").status, device.post("device/put-back/").status] == [404, 404]
    path = device.begin()
    assert "Tick the box" in device.upload("device/", empty, fields=()).text
    assert device.get(path).status == 200
    for _try in range(2):
        device.upload("device/", empty)
    assert "Games in it: 0" in device.get("").text
    device.restart(device.stored)
    assert device.get(path).status == 404
    device.post("device/put-back/")
    assert device.get(path).status == 200


def test_a_box_on_a_device_with_no_game_is_not_dropped_unasked(device, tmp_path):
    empty = device.get("device/backup/").body
    with_a_box = changed(empty, "UPDATE boxes_box SET name = 'Typed in' WHERE slug = 'asylum'", tmp_path)
    device.begin()
    device.upload("device/", with_a_box)
    refusal = device.upload("device/", empty, fields=())
    assert (refusal.status, "the boxes on this device for good" in refusal.text) == (422, True)
    device.post("device/put-back/")
    assert "Typed in" not in device.get("admin/boxes/box/").text
    device.post("device/put-back/")
    assert "Typed in" in device.get("admin/boxes/box/").text


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_releases_backup_and_campaign_file_opens(device, release):
    expected = json.loads((release / "expected.json").read_text())
    device.upload("device/", gzip.decompress((release / "backup.sqlite3.gz").read_bytes()))
    assert as_it_was(device.state(expected["path"][1:]), expected["state"]) == expected["state"]
    opened = device.upload("c/open/", (release / "campaign.json").read_bytes())
    assert "Frozen café" in device.get(opened.headers["Location"]).text


def test_a_damaged_or_newer_backup_is_refused_with_the_reason(device, tmp_path):
    device.begin()
    whole, before = device.get("device/backup/").body, device.stored["asylum.sqlite3"]
    newer = changed(whole, "UPDATE django_migrations SET name = '9999_later' WHERE app = 'boxes'", tmp_path)
    for content, reason in [
        (whole[: len(whole) // 2], ">my file is damaged"),
        (b"part,deck,card\n", ">my file is not a backup"),
        (changed(whole, "PRAGMA journal_mode=WAL", tmp_path), ">my file is a server’s own database"),
        (newer, ">my file is from a newer release"),
    ]:
        answer = device.upload("device/", content)
        assert (answer.status, reason in answer.text) == (422, True)
    assert "No file was chosen" in device.post("device/").text
    assert device.upload("device/", b"", length=300_000_000).status == 413
    assert (device.stored["asylum.sqlite3"], "replaced.sqlite3" in device.stored) == (before, False)


def test_each_device_makes_its_own_secret_key(device):
    keys = set()
    for _device in range(2):
        device.restart({})
        device.call("close_database")
        with closing(sqlite3.connect(device.folder / "asylum.sqlite3")) as database:
            keys |= set(database.execute("SELECT secret_key FROM asylum_installation"))
    assert len(keys) == 2
