import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from asylum.models import Delivery
from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.loading import playable_packs
from companion.irongate.packs.models import Pack
from companion.irongate.packs.shipped import install_after_migrating
from companion.irongate.packs.survey import survey
from tests.boxes.test_shipped import finish_migrating
from tests.packs.helpers import SAMPLE, add, contents, puzzles
from tests.releases.thawing import RELEASES, thaw


def test_the_shipped_pack_seats_a_full_table_and_lacks_nothing(db):
    pack = Pack.objects.get(slug="lights-out")
    assert (pack.name, survey(pack).seats, survey(pack).shortcomings()) == ("Lights Out", 8, [])


def test_playable_packs_are_those_that_seat_three_with_the_shipped_one_first(db, django_assert_num_queries):
    import_pack(SAMPLE.read_bytes(), "able")
    Pack.objects.filter(slug="able").update(name="Able")
    add(puzzles([1, 2, 3]), "short")
    with django_assert_num_queries(6):
        assert [pack.slug for pack in playable_packs()] == ["lights-out", "able"]
    Pack.objects.get(slug="able").gatecards.get(number=12).delete()
    assert [pack.slug for pack in playable_packs()] == ["lights-out"]


def test_a_program_can_still_add_a_missing_pack_and_leave_an_edited_one(db):
    shipped = contents("lights-out")
    Pack.objects.get().puzzlecards.all().delete()
    edited = contents("lights-out")
    install_after_migrating(connection.alias)
    assert contents("lights-out") == edited
    Pack.objects.all().delete()
    install_after_migrating(connection.alias)
    assert contents("lights-out") == shipped


def test_nothing_is_installed_into_a_partly_migrated_database(db):
    Pack.objects.all().delete()
    Delivery.objects.all().delete()
    MigrationRecorder(connection).migration_qs.filter(app="packs").delete()
    finish_migrating()
    assert not Pack.objects.exists()


@pytest.mark.sqlite
def test_a_database_from_before_packs_gets_the_shipped_one(install):
    server = install()
    thaw(RELEASES[0], "asylum.sqlite3", server)
    assert "\npuzzle," in server.succeed("export_pack", "lights-out")


def test_an_old_backup_gets_the_shipped_pack_and_a_new_one_carries_every_pack(install, tmp_path):
    old, new = install(), install()
    old.succeed("restore", thaw(RELEASES[0], "backup.sqlite3", old))
    old.succeed("import_pack", SAMPLE, "--pack", "mine")
    old.succeed("backup", tmp_path / "backup")
    new.succeed("restore", tmp_path / "backup")
    assert new.succeed("export_pack", "mine") == SAMPLE.read_text(encoding="utf-8")
    assert new.query("SELECT slug FROM packs_pack ORDER BY slug") == [("lights-out",), ("mine",)]


def test_an_ordinary_start_does_not_bring_back_what_the_owner_has_removed(migrated, tmp_path):
    server = migrated.copy_in(tmp_path)
    server.query("UPDATE packs_pack SET slug = 'mine'")
    server.succeed("owner_link")
    assert server.query("SELECT slug FROM packs_pack") == [("mine",)]
