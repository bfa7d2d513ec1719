import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from companion.boxes.files import FileRefusal, dump_box, import_box
from companion.boxes.models import Box, Picture
from companion.boxes.pictures import limits
from companion.boxes.pictures.reading import read_picture
from companion.boxes.pictures.storing import store_picture
from companion.boxes.whole import load_whole
from tests.admin.helpers import IMPORT, preview, send_again
from tests.boxes.helpers import add, refusal
from tests.boxes.illustrated import photo, svg

pytestmark = pytest.mark.django_db

CSV = "card,picture\n1,Bells.SVG\n2,café.png\n3,bells.svg\n"
FILES = {"bells.svg": svg("bells"), "café.png": photo("door")}


def stored(slug="box"):
    return {each.name: bytes(each.data) for each in Picture.objects.filter(box__slug=slug)}


def import_from(folder):
    (folder / "box.csv").write_text(CSV)
    call_command("import_box", folder / "box.csv", "--box", "box")


def test_a_missing_or_faulty_picture_is_named_by_its_rows_and_nothing_changes():
    faults = refusal(CSV, pictures={"café.png": svg("door")}.get).faults
    assert [(each.row, each.value) for each in faults] == [
        (2, "Bells.SVG"),
        (3, "café.png"),
        (4, "bells.svg"),
    ]
    assert ("is missing" in faults[0].message, "really SVG" in faults[1].message) == (True, True)
    assert not Box.objects.filter(slug="box").exists()


def test_a_file_brings_its_pictures_and_a_later_one_may_name_or_change_them():
    assert add(CSV, pictures=FILES.get, dry_run=True).notes == ["Pictures: 2 new, 0 changed."]
    assert stored() == {}
    add(CSV, pictures=FILES.get)
    assert add(CSV).notes == add(CSV, pictures=FILES.get).notes == []
    Picture.objects.update(description="Typed")
    assert add(CSV, pictures={"bells.svg": svg("new")}.get).notes == ["Pictures: 0 new, 1 changed."]
    assert stored() == FILES | {"bells.svg": svg("new")}
    assert Picture.objects.get(name="bells.svg").description == "Typed"


def test_a_file_cannot_change_the_picture_of_a_card_that_it_does_not_list():
    add(CSV, pictures=FILES.get)
    assert "Rename" in str(refusal("card,picture\n9,bells.svg", pictures={"bells.svg": svg("other")}.get))
    assert stored() == FILES


def test_what_the_box_holds_counts_against_its_room(monkeypatch):
    monkeypatch.setattr(limits, "MOST_IN_A_BOX", 2)
    add(CSV, pictures=FILES.get)
    assert "2 pictures" in str(refusal("card,picture\n9,new.svg", pictures=svg))


def test_the_command_looks_beside_the_file_and_in_its_pictures_folder(tmp_path):
    (tmp_path / "Pictures").mkdir()
    (tmp_path / "Pictures" / "CAFE\u0301.png").write_bytes(FILES["café.png"])
    (tmp_path / "bells.svg").write_bytes(FILES["bells.svg"])
    import_from(tmp_path)
    assert stored() == FILES


def test_the_command_reads_nothing_outside_the_folder(tmp_path):
    (tmp_path / "bells.svg").write_bytes(FILES["bells.svg"])
    (folder := tmp_path / "box").mkdir()
    (folder / "bells.svg").symlink_to(tmp_path / "bells.svg")
    with pytest.raises(CommandError, match="outside the folder"):
        import_from(folder)
    assert "slash" in str(refusal("card,picture\n1,../bells.svg", pictures=svg))


def test_the_admin_hides_a_missing_name_and_takes_pictures_with_the_file(admin_client):
    page = preview(admin_client, CSV.encode(), name="Box")
    assert ("is missing" in page.text, "café" in page.text) == (True, False)
    assert "café.png" in send_again(admin_client, page, spoilers="show").text
    url = reverse("admin:boxes_picture_for_import")
    tickets = [
        admin_client.post(url, {"file": SimpleUploadedFile(*it)}).json()["ticket"] for it in FILES.items()
    ]

    page = send_again(admin_client, page, pictures=tickets)
    assert re.findall('name="pictures" value="(.*?)"', page.text) == tickets
    send_again(admin_client, page, pictures=tickets, confirm="yes")

    assert stored() == FILES
    assert "picture-uploads" in admin_client.get(IMPORT).text
    assert "picture-uploads" not in admin_client.get("/admin/packs/pack/import/").text


def test_a_fixture_carries_the_whole_box_but_not_its_author(box, tmp_path):
    Box.objects.filter(pk=box.pk).update(author="ada", knows_one_route=True)
    box.stories.update(seconds_to_beat=3000)
    box.parts.update(main_size=1)  # out of date, as it may be when sizes follow the cards
    box.refresh_from_db()
    whole, fixture = load_whole(box), dump_box(box.slug)
    assert b'"ada"' not in fixture

    for _ in range(2):
        import_box(fixture, "second")
        assert load_whole(Box.objects.get(slug="second")) == whole
    box.delete()
    (tmp_path / "box.json").write_bytes(fixture)
    call_command("loaddata", tmp_path / "box.json")

    assert load_whole(Box.objects.get(slug="laundry")) == whole
    assert stored("laundry") == stored("second") == {name: it.data for name, it in whole.pictures.items()}


@pytest.mark.parametrize(
    ("model", "changes", "cause"),
    [
        ("picture", {"data": "!"}, "damaged"),
        ("picture", {"name": "a.png"}, "really SVG"),
        ("item", {"picture": "gone.svg"}, "is missing"),
        ("item", {"number": 2}, "has this already"),
        ("item", {"number": None}, "must be filled in"),
        ("part", {"floor_plan": "gone.svg"}, "is missing"),
        ("envelope", {"code": "12345"}, "column code"),
    ],
)
def test_a_faulty_fixture_is_refused(box, model, changes, cause):
    records = json.loads(dump_box(box.slug))
    next(each for each in records if each["model"] == f"boxes.{model}")["fields"].update(changes)
    assert cause in str(refusal(json.dumps(records), "second"))


def test_a_box_too_large_for_a_fixture_is_sent_to_a_sealed_file(box, admin_client):
    for name in ("a.png", "b.png"):
        store_picture(box, read_picture(name, photo(name).ljust(limits.MOST_BYTES, b"\0")))
    with pytest.raises(FileRefusal, match=r"\.asylumbox"):
        dump_box(box.slug)
    page = admin_client.post(reverse("admin:boxes_box_export", args=[box.pk]), {"format": "json"})
    assert "A fixture may have 5 MB" in page.text
