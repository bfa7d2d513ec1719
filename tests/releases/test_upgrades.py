"""An upgrade is all or nothing, and one that release 0.2.0 left half done is finished."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from asylum.database import schema
from asylum.database.automatic import BEFORE_MIGRATION_KEPT
from tests.releases.thawing import RELEASES, assert_plays_on, install_as_it_was
from tests.remote import Remote

CUT_SHORT = (sys.executable, "-m", "tests.site.cut_short")
# Only these can have been left half done. Since then, an upgrade is one transaction.
APPS_OF_0_2_0 = "admin asylum auth boxes campaigns contenttypes irongate packs sessions tables".split()  # noqa: SIM905
before_the_packs = pytest.mark.parametrize("release", RELEASES[:1], ids=lambda folder: folder.name)


@contextmanager
def commands_on(server):
    """Gives a function that runs a command, killed at the moment given, and says whether it got through."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(CUT_SHORT, env=server.environment, **pipes) as runner:

        def run(command, kill_at=0):
            print(kill_at, command, file=runner.stdin, flush=True)
            code = int(runner.stdout.readline())
            assert code == 0 or (kill_at and code == -signal.SIGKILL)
            return code == 0

        yield run


def columns_of(server):
    on_postgres = (
        "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public'"
    )
    on_sqlite = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return frozenset(server.query(on_postgres if "DATABASE_URL" in server.variables else on_sqlite))


def layout_of(server):
    """Its tables' columns, and the migrations, packs and permissions that it has."""
    columns = columns_of(server)
    counted = sorted({table for table, _ in columns} & {"django_migrations", "packs_pack", "auth_permission"})
    return columns, *(server.query(f"SELECT count(*) FROM {table}")[0] for table in counted)


def kill_at_every_moment(server):
    """Until a start gets through. Gives what each kill left."""
    left = []
    with commands_on(server) as run:
        while not run("owner_link", kill_at=len(left) + 1):
            left.append(layout_of(server))
    return left


def drop_database(server):
    if "DATABASE_URL" in server.variables:
        server.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    for file in server.folder.glob("asylum.sqlite3*"):
        file.unlink()


def earlier_backups(server, number=BEFORE_MIGRATION_KEPT):
    (server.folder / "backups").mkdir(exist_ok=True)
    paths = [server.folder / "backups" / f"before-migration-2020-01-0{day}.sqlite3" for day in range(number)]
    for path in paths:
        path.touch()
    return paths


def backups_of(server):
    return sorted(server.folder.glob("backups/before-migration-*"))


def leave_unrecorded(server, app, run):
    """As 0.2.0 did, when it was stopped between committing an app's tables and recording that."""
    run(f"migrate {app} 0001_initial")
    server.query(f"DELETE FROM django_migrations WHERE app = '{app}'")
    shutil.rmtree(server.folder / "backups", ignore_errors=True)


def test_a_first_start_that_is_killed_leaves_nothing_or_everything(install):
    server = install()
    empty, left = layout_of(server), kill_at_every_moment(server)
    assert len(left) > len(schema.known_steps())
    assert set(left) == {empty, layout_of(server)}
    assert Remote(server.start()).begin("practice").state["version"] == 1


def test_an_upgrade_that_is_killed_leaves_the_old_or_the_new_and_every_backup(release, expected, install):
    server = install()
    install_as_it_was(release, server)
    earlier, old = earlier_backups(server), layout_of(server)
    left = kill_at_every_moment(server)
    new = layout_of(server)
    assert set(left) == ({old, new} if new != old else set())
    assert backups_of(server)[: len(earlier)] == earlier
    assert [path.name[:19] for path in backups_of(server)[len(earlier) :]] == ["before-migration-20"] * (
        new != old
    )
    assert_plays_on(server, expected)


@before_the_packs
def test_only_an_upgrade_that_succeeds_pushes_out_the_oldest_backup(release, install):
    server = install()
    install_as_it_was(release, server)
    server.query("CREATE TABLE packs_gatecard (in_the_way integer)")
    earlier, old = earlier_backups(server), layout_of(server)
    for _ in range(2):
        assert "already exists" in server.refuse("owner_link")
    assert layout_of(server) == old
    assert backups_of(server) == [*earlier, server.folder / "backups" / "before-migration-unfinished.sqlite3"]

    server.query("DROP TABLE packs_gatecard")
    server.succeed("owner_link")
    assert backups_of(server)[:-1] == earlier[1:]


def test_a_first_start_that_was_left_half_done_is_finished(install, migrated):
    server = install()
    with commands_on(server) as run:
        for app in APPS_OF_0_2_0:
            leave_unrecorded(server, app, run)
            run("owner_link")
            assert layout_of(server) == layout_of(migrated), app
            drop_database(server)


@before_the_packs
def test_an_upgrade_that_was_left_half_done_is_finished_and_keeps_the_good_backup(release, expected, install):
    server = install()
    install_as_it_was(release, server)
    with commands_on(server) as run:
        leave_unrecorded(server, "packs", run)
    earlier = earlier_backups(server)
    assert_plays_on(server, expected)
    *kept, newest = backups_of(server)
    assert kept == earlier

    elsewhere = install()
    elsewhere.succeed("restore", newest)
    assert_plays_on(elsewhere, expected)


def test_an_upgrade_that_was_stopped_after_its_last_migration_still_brings_what_ships(install):
    server = install()
    install_as_it_was(RELEASES[1], server)
    server.query("UPDATE packs_pack SET slug = 'another'")
    server.query("UPDATE django_content_type SET app_label = 'not_yet' WHERE app_label = 'packs'")
    assert "puzzle" in server.succeed("export_pack", "lights-out")


def test_one_that_was_stopped_a_moment_later_still_brings_the_permissions(migrated, tmp_path):
    server = migrated.copy_in(tmp_path)
    server.query("DELETE FROM auth_permission WHERE codename LIKE '%pack'")
    server.succeed("owner_link")
    assert layout_of(server) == layout_of(migrated)
