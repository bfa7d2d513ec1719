"""Each of the app's own files, given to each place that takes another."""

import gzip
import io
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from asylum.database.checking import make_checked_copy
from companion.boxes.files import dump_box, export_box, import_box
from companion.boxes.sealed import seal, unseal
from companion.campaigns.saving import open_file
from companion.irongate.packs.importing import import_pack
from companion.spreadsheets import FileFormat, FileRefusal
from companion.tables.notices import Refused
from tests.boxes.illustrated import illustrated

RELEASE = Path(__file__).parents[1] / "releases" / "0.2.0"
FILES = {
    "backup": lambda: gzip.decompress((RELEASE / "backup.sqlite3.gz").read_bytes()),
    "campaign": (RELEASE / "campaign.json").read_bytes,
    "box file": (RELEASE / "box.csv").read_bytes,
    "box workbook": lambda: export_box("asylum", FileFormat.XLSX),
    "box fixture": lambda: dump_box("asylum"),
    "sealed box": lambda: seal(illustrated()),
    "pack file": (RELEASE / "pack.csv").read_bytes,
    "pack fixture": lambda: b'[{"model": "packs.pack", "pk": 1, "fields": {"slug": "a", "name": "A"}}]',
}
TO_RESTORE, TO_OPEN, TO_THE_ADMIN = "asylum restore", "Open a saved campaign", "import it in the admin"
AS_A_BOX, AS_A_PACK = "Import it as a box", "Import it as a pack"


@pytest.mark.parametrize(
    ("importer", "file", "directions"),
    [
        (import_box, "backup", TO_RESTORE),
        (import_box, "campaign", TO_OPEN),
        (import_box, "pack file", AS_A_PACK),
        (import_box, "pack fixture", AS_A_PACK),
        (import_pack, "backup", TO_RESTORE),
        (import_pack, "campaign", TO_OPEN),
        (import_pack, "box file", AS_A_BOX),
        (import_pack, "box workbook", AS_A_BOX),
        (import_pack, "box fixture", AS_A_BOX),
        (import_pack, "sealed box", AS_A_BOX),
    ],
)
def test_given_to_an_import(importer, file, directions):
    with pytest.raises(FileRefusal, match=directions):
        importer(FILES[file](), "new")


@pytest.mark.parametrize(
    ("file", "directions"), [("backup", TO_RESTORE), ("campaign", TO_OPEN), ("box workbook", TO_THE_ADMIN)]
)
def test_taken_for_a_sealed_box(file, directions):
    with pytest.raises(FileRefusal, match=directions):
        unseal(io.BytesIO(FILES[file]()))


@pytest.mark.parametrize(
    ("file", "directions"),
    [
        ("backup", TO_RESTORE),
        ("box file", TO_THE_ADMIN),
        ("box workbook", TO_THE_ADMIN),
        ("box fixture", AS_A_BOX),
        ("pack file", TO_THE_ADMIN),
    ],
)
def test_opened_as_a_campaign(file, directions):
    with pytest.raises(Refused) as caught:
        open_file(FILES[file]())
    assert directions in caught.value.notice.detail


@pytest.mark.parametrize(
    ("file", "directions"), [("campaign", TO_OPEN), ("box file", TO_THE_ADMIN), ("sealed box", AS_A_BOX)]
)
def test_restored_or_given_to_loaddata(tmp_path, file, directions):
    path = tmp_path / "file.json"
    path.write_bytes(FILES[file]())
    with pytest.raises(CommandError, match=directions):
        make_checked_copy(path, tmp_path / "copy")
    with pytest.raises(CommandError, match=directions):
        call_command("loaddata", path)
