"""Backups of a real installation, on whichever engine the tests run."""

import json
import os
import re
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.remote import Remote
from tests.server import eventually

NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '9999_later', '2040-01-01')"


def read(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def kept_file(message):
    return re.search(r"kept in (.+)", message)[1]


def mark_errors_until(script, enough):
    while not enough.is_set():
        assert script.move("error").status == 200


def test_a_backup_made_during_play_shows_one_moment(server, tmp_path):
    script, enough = Remote(server).begin(), threading.Event()
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(mark_errors_until, script, enough)
        try:
            server.succeed("backup", tmp_path / "backup")
        finally:
            enough.set()
        playing.result()
    [(version, moves, errors)] = read(
        tmp_path / "backup",
        f"""SELECT version, (SELECT count(*) FROM tables_move WHERE table_id = t.id),
            (SELECT count(*) FROM campaigns_error JOIN campaigns_timesheet s ON s.id = sheet_id
             WHERE campaign_id = t.id)
            FROM tables_table t WHERE key = '{script.path.split("/")[2]}'""",
    )
    assert (moves, errors) == (version + 1, version - 1)
    assert [path.name for path in tmp_path.iterdir()] == ["backup"]


def test_the_owners_download_restores_once_the_server_is_stopped_and_what_it_replaces_is_kept(own_server):
    script, backup = Remote(own_server).begin("asylum"), own_server.folder / "download"
    script.move("pause")
    before, owner_path = script.state, own_server.owner_link.removeprefix(own_server.url)
    assert f'href="{owner_path}backup/"' in script.get(owner_path).text
    assert script.get("/owner/guess/backup/").status == 404
    backup.write_bytes(script.get(owner_path + "backup/").body)
    script.move("error")

    assert "Stop it" in own_server.refuse("restore", backup)
    own_server.stop(signal.SIGKILL)
    kept = kept_file(own_server.succeed("restore", backup))

    assert read(kept, "SELECT version FROM tables_table") == [(3,)]
    own_server.start()
    assert script.state == before
    assert script.move("resume").status == 200
    assert Remote(own_server).begin("asylum").state["version"] == 1


def test_a_backup_overwrites_no_other_file_and_says_why_it_failed(server, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert "not a backup" in server.refuse("backup", notes)
    assert "No such file" in server.refuse("backup", tmp_path / "no" / "such" / "folder")
    assert notes.read_text() == "mine"
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert "not a backup" in server.refuse("backup", tmp_path / "recipes.db")


def test_an_empty_installation_does_not_overwrite_a_backup_that_holds_games(server, install, tmp_path):
    Remote(server).begin()
    for _ in range(2):
        server.succeed("backup", tmp_path / "good")
    assert "holds games" in install().refuse("backup", tmp_path / "good")


@pytest.mark.sqlite
def test_the_evenings_play_is_backed_up_when_the_server_is_stopped(own_server):
    Remote(own_server).begin("asylum").move("error")
    own_server.stop()
    assert read(own_server.folder / "backups" / "latest.sqlite3", "SELECT version FROM tables_table") == [
        (2,)
    ]


@pytest.mark.sqlite
@pytest.mark.parametrize("hours", [(0, -2), (72, -72)], ids=["back", "forward and back"])
def test_play_is_backed_up_whatever_the_clock_does(own_server, hours):
    script = Remote(own_server).begin("asylum")
    for version, step in enumerate(hours, 2):
        if version > 2:
            own_server.start()
        own_server.let_time_pass(step * 3600)
        script.move("error")
        own_server.stop()
        latest = own_server.folder / "backups" / "latest.sqlite3"
        assert read(latest, "SELECT version FROM tables_table") == [(version,)]
        os.utime(latest, (time.time() + step * 3600,) * 2)


@pytest.mark.sqlite
def test_only_play_replaces_the_latest_backup(own_server, tmp_path):
    script = Remote(own_server).begin("asylum")
    own_server.succeed("backup", tmp_path / "earlier")
    script.move("error")
    own_server.stop()
    own_server.succeed("restore", tmp_path / "earlier")
    own_server.start().stop()
    latest = own_server.folder / "backups" / "latest.sqlite3"
    assert read(latest, "SELECT version FROM tables_table") == [(2,)]


@pytest.mark.sqlite
def test_a_backup_never_replaces_the_database_itself(server):
    assert "not a backup" in server.refuse("backup", server.folder / "asylum.sqlite3")


def test_a_newer_database_is_refused_and_a_restore_sets_it_aside(install, tmp_path):
    server = install()
    server.succeed("backup", tmp_path / "backup")
    server.query(NEWER)
    assert "newer release" in server.refuse("--host", "127.0.0.1", "--port", 0)
    assert "newer release" in server.refuse("migrate")

    kept = kept_file(server.succeed("restore", tmp_path / "backup"))

    count = "SELECT count(*) FROM {}django_migrations WHERE name = '9999_later'"
    schema = kept.removeprefix("the PostgreSQL schema ")
    assert (read(kept, count.format("")) if schema == kept else server.query(count.format(f"{schema}."))) == [
        (1,)
    ]
    assert server.query(count.format("")) == [(0,)]


@pytest.mark.sqlite
def test_a_damaged_database_is_refused_and_the_daily_backup_replaces_it(own_server):
    (daily,) = eventually(lambda: list(own_server.folder.glob("backups/daily-*")))
    own_server.stop()
    rubble = b"This is no database." * 100
    own_server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    (own_server.folder / "asylum.sqlite3").write_bytes(rubble)
    assert re.search("not a database.*asylum restore", own_server.refuse("export_box", "asylum"))

    kept = kept_file(own_server.succeed("restore", daily))

    assert (own_server.folder / kept).read_bytes() == rubble
    assert Remote(own_server.start()).begin("practice").state["version"] == 1


def test_a_migration_is_preceded_by_a_backup_in_the_old_schema_which_restores(install):
    server = install()
    server.succeed("migrate")
    assert not (server.folder / "backups").exists()
    server.query("DROP TABLE django_session")
    server.query("DELETE FROM django_migrations WHERE app = 'sessions'")

    server.succeed("export_box", "asylum")

    (backup,) = server.folder.glob("backups/before-migration-*")
    assert read(backup, "SELECT name FROM sqlite_master WHERE name = 'django_session'") == []
    server.succeed("restore", backup)
    assert server.query("SELECT count(*) FROM django_session") == [(0,)]


@pytest.mark.postgres
def test_a_backup_moves_up_to_postgres_and_back_down_with_every_value(install, tmp_path):
    laptop, cafe, laptop_again = install(DATABASE_URL=""), install(), install(DATABASE_URL="")
    script = Remote(laptop.start()).begin("practice")
    for action in ("error", "hint", "undo", "pause", "resume", "pause"):
        script.move(action, level=1)
    laptop.succeed("backup", tmp_path / "up")
    cafe.succeed("restore", tmp_path / "up")
    cafe.succeed("backup", tmp_path / "down")
    laptop_again.succeed("restore", tmp_path / "down")

    tables = {name for (name,) in laptop.query("SELECT name FROM sqlite_master WHERE type = 'table'")}
    for table in tables - {"sqlite_sequence", "django_migrations"}:
        rows = f"SELECT * FROM {table} ORDER BY 1"
        assert parsed(laptop_again.query(rows)) == parsed(laptop.query(rows)), table
    assert Remote(cafe.start(), script.path).state == script.state
    assert Remote(cafe).begin("practice").move("error").status == 200


def parsed(rows):
    """PostgreSQL reorders the names in JSON."""
    return [[json.loads(cell) if str(cell).startswith("[{") else cell for cell in row] for row in rows]
