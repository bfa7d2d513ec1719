"""Putting a frozen release's files to use."""

import gzip
import subprocess
import sys
from pathlib import Path

from tests.releases.freeze import BROWSER_COOKIE
from tests.remote import Remote

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
INTO_POSTGRES = """
import sys, django
django.setup()
from django.db import connections
from asylum.database import copying, files
with files.opened(sys.argv[1]) as frozen:
    copying.copy_database(frozen, connections["default"])
"""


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


def install_as_it_was(release, server):
    """The release's database in its own schema, on the server's engine."""
    file = thaw(release, "asylum.sqlite3", server)
    if server.variables.get("DATABASE_URL"):
        environment = server.environment | {"DJANGO_SETTINGS_MODULE": "asylum.settings"}
        subprocess.run([sys.executable, "-c", INTO_POSTGRES, file], env=environment, check=True)
