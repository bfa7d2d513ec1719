import pytest

from asylum.database import automatic
from companion.boxes.pictures.limits import MOST_BYTES
from tests.boxes.illustrated import photo
from tests.remote import Remote
from tests.server import eventually
from tests.site.test_backups import read

PICTURES = "SELECT name, data FROM boxes_picture WHERE name LIKE 'ward__.png' ORDER BY name"


def import_pictures(server, folder, count, size=0):
    files = {f"ward{number:02}.png": photo(str(number)).ljust(size, b"\0") for number in range(count)}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    rows = (f"{number},{name}" for number, name in enumerate(files, 1))
    (folder / "box.csv").write_text("\n".join(["card,picture", *rows]))
    server.succeed("import_box", folder / "box.csv", "--box", "ward")
    return list(files.items())


def test_a_backup_holds_pictures_and_a_restore_brings_them_back(migrated, tmp_path_factory, tmp_path):
    server = migrated.copy_in(tmp_path_factory.mktemp("server"))
    pictures = import_pictures(server, tmp_path, 20)
    server.succeed("backup", tmp_path / "backup")
    server.query("DELETE FROM boxes_picture")

    server.succeed("restore", tmp_path / "backup")

    assert [(name, bytes(data)) for name, data in server.query(PICTURES)] == pictures


@pytest.mark.sqlite
def test_pictures_do_not_cost_a_family_the_backup_of_its_latest_play(own_server, tmp_path):
    pictures = import_pictures(own_server, tmp_path, automatic.SMALL_BYTES // MOST_BYTES + 2, MOST_BYTES)
    Remote(own_server).begin("asylum")
    own_server.stop()
    assert read(own_server.folder / "backups" / "latest.sqlite3", PICTURES) == pictures
    own_server.start()


@pytest.mark.sqlite
def test_nor_does_a_large_file_that_was_previewed_and_never_imported(migrated, tmp_path_factory):
    server = migrated.copy_in(tmp_path_factory.mktemp("server"))
    server.query(
        f"INSERT INTO django_session VALUES ('left', zeroblob({automatic.SMALL_BYTES}), '2001-01-01')"
    )
    server.start()
    eventually(lambda: not server.query("SELECT 1 FROM django_session"))
    Remote(server).begin("asylum")
    server.stop()
    assert read(server.folder / "backups" / "latest.sqlite3", "SELECT count(*) FROM tables_table") == [(1,)]
