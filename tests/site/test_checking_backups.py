"""What `restore` makes of a file before it touches the database."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from asylum.database.checking import make_checked_copy


@pytest.fixture(scope="module")
def whole(server, tmp_path_factory):
    path = tmp_path_factory.mktemp("whole") / "backup"
    server.succeed("backup", path)
    return path


@pytest.fixture
def backup(whole, tmp_path):
    return shutil.copyfile(whole, tmp_path / "backup")


@pytest.fixture
def refusal(backup, django_db_blocker):
    def refusal():
        before = backup.read_bytes()
        with django_db_blocker.unblock(), pytest.raises(CommandError, match="Nothing was changed") as raised:
            make_checked_copy(backup, backup.with_name("copy"))
        assert backup.read_bytes() == before
        return str(raised.value)

    return refusal


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: b"", "not a backup"),
        (lambda data: b"part,deck,card\n", "not a backup"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:-8192] + bytes(8192), "damaged"),
    ],
)
def test_spoilt_bytes_are_refused(backup, refusal, spoil, reason):
    backup.write_bytes(spoil(backup.read_bytes()))
    assert reason in refusal()


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("DROP TABLE django_migrations", "not a backup"),
        ("DROP TABLE tables_move", "no such table"),
        ("DELETE FROM boxes_box", "invalid foreign key"),
        ("UPDATE django_migrations SET name = '9999_later' WHERE app = 'boxes'", "newer release"),
    ],
)
def test_spoilt_contents_are_refused(backup, refusal, sql, reason):
    with closing(sqlite3.connect(backup, isolation_level=None)) as database:
        database.execute(sql)
    assert reason in refusal()


def test_a_missing_file_is_refused(install):
    assert "No such file" in install().refuse("restore", "nowhere.sqlite3")
