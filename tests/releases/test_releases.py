"""Each folder here holds the files of one release, which this one must still open."""

import csv
import gzip
import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command

from companion.campaigns.game import ASYLUM
from companion.campaigns.saving.campaign_file import FILE
from tests.campaigns.group import Group
from tests.releases.freeze import BROWSER_COOKIE
from tests.remote import Remote

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
CARD_FILES = sorted(Path(__file__).parent.glob("*/*.csv"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text())


def as_it_was(now, then):
    """Without the fields that have been added since."""
    if isinstance(then, dict):
        return {name: as_it_was(now[name], then[name]) for name in then}
    if isinstance(then, list):
        return [as_it_was(*pair) for pair in zip(now, then, strict=True)]
    return now


def thaw(release, name, server):
    (server.folder / name).write_bytes(gzip.decompress((release / f"{name}.gz").read_bytes()))
    return server.folder / name


def assert_plays_on(server, expected):
    script = Remote(server.start(), expected["path"])
    assert as_it_was(script.state, expected["state"]) == expected["state"]
    assert "Frozen café" in script.get(expected["owner"]).text
    assert [script.move(action).status for action in ("resume", "error", "undo", "undo")] == [200] * 4
    if dealt := expected.get("dealt"):
        seat = Remote(server, dealt["path"])
        seat.cookies[BROWSER_COOKIE] = dealt["browser"]
        assert as_it_was(seat.state, dealt["state"]) == dealt["state"]
        assert [seat.move(action).status for action in ("done", "undo", "undo")] == [200] * 3


@pytest.mark.sqlite
def test_its_database_is_upgraded_and_played_on(release, expected, install):
    server = install()
    thaw(release, "asylum.sqlite3", server)
    assert_plays_on(server, expected)


def test_its_backup_is_restored_and_played_on(release, expected, install):
    server = install()
    server.succeed("restore", thaw(release, "backup.sqlite3", server))
    assert_plays_on(server, expected)


@pytest.mark.parametrize("file", CARD_FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_its_box_and_pack_files_are_imported_whole(file, db):
    kind, exported = file.stem, io.StringIO()
    call_command(f"import_{kind}", file, **{kind: "sample"}, stdout=io.StringIO())
    call_command(f"export_{kind}", "sample", stdout=exported)
    frozen = file.read_text(encoding="utf-8")
    then, now = (list(csv.DictReader(io.StringIO(text))) for text in (frozen, exported.getvalue()))
    assert as_it_was(now, then) == then


def test_its_campaign_file_is_opened(release, expected, client, db):
    call_command("import_box", release / "box.csv", box="sample", stdout=io.StringIO())
    with (release / "campaign.json").open("rb") as file:
        opened = client.post("/c/open/", {"file": file})
    group = Group(opened.url.removesuffix("campaign/"))
    assert as_it_was(group.state, expected["state"]) == expected["state"]


def test_a_campaign_file_has_a_new_version_once_there_are_new_facts():
    """Or the last release would call a newer file damaged."""
    names = (RELEASES[-1] / "names.txt").read_text().splitlines()
    new_facts = {f"{fact.__module__}.{fact.__name__}" for fact in ASYLUM.fact_types} - set(names)
    released = json.loads((RELEASES[-1] / "campaign.json").read_bytes())["version"]
    assert FILE.version > released or not new_facts
