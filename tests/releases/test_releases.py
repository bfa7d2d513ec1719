"""Each folder here holds the files of one release, which this one must still open."""

import csv
import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command

from companion.campaigns.game import ASYLUM
from companion.campaigns.saving.campaign_file import FILE
from tests.campaigns.group import Group
from tests.releases.thawing import RELEASES, as_it_was, assert_plays_on, install_as_it_was, thaw

CARD_FILES = sorted(Path(__file__).parent.glob("*/*.csv"))


def test_its_database_is_upgraded_and_played_on(release, expected, install):
    server = install()
    install_as_it_was(release, server)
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
