"""Kills, a full disk and a locked database, all of them real."""

import os
import random
import re
import resource
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from uuid import uuid4

import pytest

from tests.remote import Remote
from tests.server import eventually

KILLS, PLAYERS = 50, 3


def assert_whole(server):
    """The table, its log and its time sheet agree. Every move after the start marks one error."""
    if not server.variables.get("DATABASE_URL"):
        assert server.query("PRAGMA integrity_check") == [("ok",)]
    [(version, moves, errors)] = server.query(
        "SELECT version, (SELECT count(*) FROM tables_move), (SELECT count(*) FROM campaigns_error) "
        "FROM tables_table"
    )
    assert (moves, errors) == (version + 1, version - 1)


def play_until_cut_off(script, answered, has_played):
    with suppress(OSError, HTTPException):
        while True:
            request_id = uuid4().hex
            assert script.post(script.path + "error/", request_id=request_id).status == 302
            answered.add(request_id)
            has_played.set()


def signal_child(server, number):
    os.kill(int(re.search(r"Process (\d+)", server.banner)[1]), number)


def kill_during_play(server, script, answered, seconds):
    has_played = threading.Event()
    with ThreadPoolExecutor(PLAYERS) as pool:
        players = [pool.submit(play_until_cut_off, script, answered, has_played) for _ in range(PLAYERS)]
        has_played.wait(30)
        time.sleep(seconds)
        signal_child(server, signal.SIGKILL)
    for player in players:
        player.result()


def test_every_answered_move_survives_fifty_kills_at_random_moments(install):
    server = install(command=(sys.executable, "-m", "tests.site.phoenix")).start()
    script, answered, dice = Remote(server).begin("asylum"), set(), random.Random(0)
    try:
        for _ in range(KILLS):
            kill_during_play(server, script, answered, dice.uniform(0, 0.05))
            server.wait_until_ready()
            assert answered <= {stored for (stored,) in server.query("SELECT request_id FROM tables_move")}
            assert_whole(server)
        assert script.sheet["errors"] >= len(answered) >= KILLS
    finally:
        signal_child(server, signal.SIGTERM)
        server.process.wait()
        server.stop()
    assert server.log.read_text() == ""


def assert_not_saved(answer):
    assert answer.status == 503
    assert "Not saved" in answer.text


def limit_files(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.mark.sqlite
def test_a_full_disk_saves_nothing_says_so_and_still_shows_the_game(install):
    server = install().start()
    script = Remote(server).begin("asylum")
    eventually(lambda: list(server.folder.glob("backups/daily-*")))
    # The next commit is cut off in the middle of a page.
    limit_files(server, (server.folder / "asylum.sqlite3-wal").stat().st_size + 6000)

    assert_not_saved(script.move("error", request_id="a"))
    assert_not_saved(script.post("/campaigns/", box="asylum"))
    assert Remote(server).get(script.path).status == 200
    assert script.state["version"] == 1
    assert_whole(server)

    limit_files(server, resource.RLIM_INFINITY)
    assert script.move("error", request_id="a").status == 200
    assert script.sheet["errors"] == 1
    assert "/c/<key>/error/" in server.log.read_text()
    assert script.path not in server.log.read_text()


def test_a_locked_database_saves_nothing_and_says_so(install):
    server = install().start()
    script = Remote(server).begin("asylum")
    with server.database() as other_program:
        other_program.execute("BEGIN")
        other_program.execute("UPDATE tables_table SET name = 'held'")
        assert_not_saved(script.move("error", request_id="a"))
        assert script.state["version"] == 1
        other_program.execute("ROLLBACK")
    assert script.move("error", request_id="a").status == 200
    assert_whole(server)
