"""Freezes the files of this release, for every later one to open: `python -m tests.releases.freeze`.

Run it just before a release. Never change the folder of one that is out.
"""

import gzip
import json
import os
import tempfile
from importlib.metadata import version
from pathlib import Path

import django

from tests.releases.names import public_names
from tests.remote import Remote
from tests.server import SAMPLE_BOX, Server

FOLDER = Path(__file__).parent / version("asylum-companion")
SEALED_SAMPLE = Path(__file__).parent / "sealed" / "version-1.asylumbox"
# A finished story and a paused one, so that no clock runs on.
MOVES = [
    ("code", {"code": "0420"}),
    ("hint", {"level": 1}),
    ("code", {"code": "9999"}),
    ("error", {}),
    ("undo", {}),
    *(("code", {"code": code}) for code in ("3140", "0075")),
    ("retrace", {}),
    *(("code", {"code": code}) for code in ("1188", "5006", "9031")),
    ("start", {}),
    ("note", {"text": "Лампа горит"}),
    ("pause", {}),
]
DEALT_MOVES = [
    ("sit", {"player": "Ada"}),
    ("roll", {"dice": "PP"}),
    ("undo", {}),
    ("roll", {"dice": "AP"}),
    ("draw", {"kind": "puzzle"}),
    ("clue", {"player": "Ada"}),
    ("offer", {"player": "Kai", "get": "rope"}),
]
BROWSER_COOKIE = "asylum_browser"


def play(server):
    script = Remote(server).begin("sample")
    script.move("rename", name="Frozen café")
    for action, fields in MOVES:
        server.let_time_pass(61.5)
        assert script.move(action, **fields).status == 200, action
    return script


def deal(server):
    """Ada holds a puzzle and its clue, and Kai has an offer from her."""
    board = Remote(server)
    path = board.post("/irongate/", players="Ada\nKai\nNoor", cards="app").headers["Location"]
    ada = Remote(server, path)
    for action, fields in DEALT_MOVES:
        assert ada.move(action, **fields).status == 200, action
    return {"path": path, "browser": ada.cookies[BROWSER_COOKIE].value, "state": ada.state}


def seal_a_box(server):
    """The sample that has one of everything, as this release seals it."""
    (FOLDER / "box.asylumbox").unlink(missing_ok=True)
    server.succeed("import_box", SEALED_SAMPLE, "--box", "sealed")
    server.succeed("export_box", "sealed", "--output", FOLDER / "box.asylumbox")


def freeze(server):
    server.succeed("import_box", SAMPLE_BOX, "--box", "sample")
    server.let_time_pass(-3600)  # so that the last move is in the past too
    script = play(server.start())
    expected = {"path": script.path, "state": script.state, "owner": server.succeed("owner_link").strip()}
    expected["dealt"] = deal(server)
    (FOLDER / "pack.csv").write_text(server.succeed("export_pack", "lights-out"), encoding="utf-8")
    (FOLDER / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
    (FOLDER / "campaign.json").write_bytes(script.get(script.path + "campaign.json").body)
    (FOLDER / "box.csv").write_text(server.succeed("export_box", "sample"), encoding="utf-8")
    seal_a_box(server)
    server.succeed("backup", server.folder / "backup.sqlite3")
    server.stop()
    server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    for name in ("asylum.sqlite3", "backup.sqlite3"):
        (FOLDER / f"{name}.gz").write_bytes(gzip.compress((server.folder / name).read_bytes(), mtime=0))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from asylum.assets import collect_assets

    collect_assets()
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "names.txt").write_text("\n".join(public_names()) + "\n")
    with tempfile.TemporaryDirectory() as data:
        server = Server(Path(data), DATABASE_URL="")
        try:
            freeze(server)
        finally:
            if server.process:
                server.stop()
