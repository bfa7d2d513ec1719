import pytest
from django.core.management import call_command

from companion.boxes.files import FileFormat, dump_box, empty_template, export_box, import_box
from companion.boxes.models import Box, Card, LearnedCard, Story
from companion.spreadsheets import FileRefusal
from tests.boxes.helpers import SAMPLE, add, add_sample, card, contents, stories

pytestmark = pytest.mark.django_db


def test_the_sample_is_exported_as_it_was_written():
    add_sample()
    assert export_box("box").decode("utf-8-sig") == SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize("file_format", FileFormat)
@pytest.mark.parametrize("slug", ["asylum", "practice"])
def test_a_shipped_box_is_the_same_under_a_new_name(slug, file_format):
    import_box(export_box(slug, file_format), "copy")
    assert contents("copy") == contents(slug)


def test_an_authors_card_does_not_get_a_shipped_picture_of_the_same_name():
    with pytest.raises(FileRefusal, match="This picture is missing"):
        import_box(b"card,next,picture\n0001,0420,skerry-house.svg\n", "mine")


def test_a_story_whose_first_card_has_no_row_survives():
    Card.objects.filter(part__box__slug="asylum").delete()
    import_box(export_box("asylum"), "copy")
    assert stories("copy") == stories("asylum")


def test_a_browsers_line_breaks_are_not_a_change():
    add_sample()
    Card.objects.filter(pk=card("0001").pk).update(text="One\r\nTwo")
    assert import_box(export_box("box"), "box").changed_cards == {}


def test_the_template_can_be_filled_in():
    add(empty_template().decode() + "1,main,,42\n")
    assert list(contents().cards) == [(1, "main", "0042")]


def load_fixture(fixture, folder):
    (folder / "box.json").write_bytes(fixture)
    call_command("loaddata", folder / "box.json", verbosity=0)


def test_one_box_round_trips_as_a_fixture(tmp_path):
    add_sample()
    LearnedCard.objects.create(story=Story.objects.get_by_natural_key("box", 1), number="3140")
    before, fixture = contents(), dump_box("box")
    Box.objects.all().delete()
    load_fixture(fixture, tmp_path)
    assert list(Box.objects.values_list("slug", flat=True)) == ["box"]
    assert contents() == before
    assert LearnedCard.objects.get().natural_key() == ("box", 1, "3140")


def test_dumpdata_with_natural_keys_loads_over_the_same_boxes(tmp_path):
    add_sample()
    LearnedCard.objects.create(story=Story.objects.get_by_natural_key("box", 1), number="3140")
    before, dump = contents(), tmp_path / "all.json"
    call_command("dumpdata", "boxes", "--natural-foreign", "--natural-primary", output=dump, verbosity=0)
    card("0420").delete()
    load_fixture(dump.read_bytes(), tmp_path)
    assert b'"pk"' not in dump.read_bytes()
    assert contents() == before
    assert LearnedCard.objects.count() == 1
