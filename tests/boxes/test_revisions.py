import pytest
from django.core.management import call_command

from companion.boxes.files import dump_box
from companion.boxes.models import Box, Card, LearnedCard, Part, Story
from tests.boxes.helpers import add, add_sample, card, revision

pytestmark = pytest.mark.django_db

KEYS = {
    Part: ("box", 1),
    Story: ("box", 1),
    Card: ("box", 1, "main", "0420"),
    LearnedCard: ("box", 1, "3140"),
}


@pytest.fixture(autouse=True)
def _sample():
    add_sample()
    LearnedCard.objects.create(story=Story.objects.get_by_natural_key("box", 1), number="3140")


@pytest.mark.parametrize("edit", ["save", "delete"])
@pytest.mark.parametrize("model", KEYS)
def test_an_edit_renews_its_own_box_only(model, edit):
    before, other = revision(), revision("asylum")
    getattr(model.objects.get_by_natural_key(*KEYS[model]), edit)()
    assert revision() != before
    assert revision("asylum") == other


def test_a_new_card_renews_its_box():
    before = revision()
    Card.objects.create(part=card("0001").part, number="4172")
    assert revision() != before


@pytest.mark.parametrize("update_fields", [None, ["name"]])
def test_saving_a_stale_box_brings_back_no_old_revision(update_fields):
    stale = Box.objects.get(slug="box")
    seen = {revision()}
    card("0420").save()
    seen.add(revision())
    stale.save(update_fields=update_fields)
    assert stale.revision == revision()
    assert revision() not in seen


def test_a_card_that_moves_renews_both_boxes():
    before = {revision(), revision("asylum")}
    moving = card("0420")
    moving.part = Part.objects.get_by_natural_key("asylum", 1)
    moving.save()
    assert before.isdisjoint({revision(), revision("asylum")})


def test_an_import_renews_the_box_and_a_dry_run_does_not():
    before = revision()
    add("part,card,text\n1,420,New\n", dry_run=True)
    assert revision() == before
    add("part,card,text\n1,420,New\n")
    assert revision() != before


def test_a_fixture_brings_back_no_old_revision(tmp_path):
    before = revision()
    (tmp_path / "box.json").write_bytes(dump_box("box"))
    call_command("loaddata", tmp_path / "box.json", verbosity=0)
    assert revision() != before
