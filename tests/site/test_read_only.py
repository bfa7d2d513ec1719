"""A data folder that cannot be written still gives its backup."""

import os
import shutil
import signal
import stat
from contextlib import contextmanager

import pytest

from tests.remote import Remote
from tests.server import ASYLUM

pytestmark = pytest.mark.sqlite

# Root may write anywhere, unless it gives that right up.
WITHOUT_ROOTS_RIGHTS = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


@contextmanager
def read_only(server, *, folder_too=True):
    if WITHOUT_ROOTS_RIGHTS and not shutil.which("setpriv"):
        pytest.skip("Root needs setpriv to meet a read-only folder.")
    paths = [*server.folder.iterdir(), *([server.folder] if folder_too else [])]
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~stat.S_IWUSR)
    server.command = (*WITHOUT_ROOTS_RIGHTS, *ASYLUM)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@pytest.mark.parametrize("how", ["still serving", "stopped", "killed", "killed and copied"])
def test_its_backup_has_the_last_move(how, own_server, install, tmp_path):
    script = Remote(own_server).begin("asylum")
    for action in ("error", "pause"):
        script.move(action)
    before = script.state
    if how != "still serving":
        own_server.stop(signal.SIGINT if how == "stopped" else signal.SIGKILL)
    if how == "stopped":
        own_server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    if how == "killed and copied":
        (own_server.folder / "asylum.sqlite3-shm").unlink()

    with read_only(own_server):
        for _also_over_an_earlier_one in range(2):
            own_server.succeed("backup", tmp_path / "backup")
        assert "cannot be written. `asylum backup" in own_server.refuse("owner_link")

    elsewhere = install()
    elsewhere.succeed("restore", tmp_path / "backup")
    assert Remote(elsewhere.start(), script.path).state == before


def test_read_only_files_are_backed_up_with_no_other_place_to_write(migrated, tmp_path_factory):
    folder, temporary, stick = (tmp_path_factory.mktemp(name) for name in ("data", "temporary", "stick"))
    server = migrated.copy_in(folder, TMPDIR=str(temporary))
    os.utime(temporary, (0, 0))
    with read_only(server, folder_too=False):
        server.succeed("backup", os.path.relpath(stick / "backup"))
        assert "Could not write the backup" in server.refuse("backup", stick / "no" / "such" / "folder")
        assert "cannot be written. `asylum backup" in server.refuse("migrate")
    assert [path.name for path in stick.iterdir()] == ["backup"]
    assert temporary.stat().st_mtime == 0
