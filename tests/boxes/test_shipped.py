import pytest
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from asylum.models import Delivery
from companion.boxes.models import Box
from companion.boxes.shipped import install_after_migrating
from tests.boxes.helpers import add, contents, stories

pytestmark = pytest.mark.django_db


def finish_migrating():
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def test_the_real_box_holds_the_rulebooks_facts_and_no_more():
    box = Box.objects.get(slug="asylum")
    assert (box.name, box.on_screen, box.envelopes) == ("Escape from the Asylum", False, 29)
    assert list(box.parts.values_list("main_size", "supplementary_size")) == [(130, 6), (163, 15)]
    assert stories("asylum") == [(story, 1 if story <= 5 else 2, f"{story:04}") for story in range(1, 11)]
    assert list(contents("asylum").cards.values()) == [{}] * 10


def test_the_practice_box_is_played_on_screen():
    box = Box.objects.get(slug="practice")
    assert (box.name, box.on_screen) == ("The Practice Ward", True)
    assert [story.title for story in box.stories.all()] == ["The Night Porter", "The Morning Round"]


def test_a_program_can_still_add_the_missing_boxes_and_leave_an_edited_one():
    add("part,deck_size,card\n1,131,4172\n", "asylum")
    edited = contents("asylum")
    Box.objects.get(slug="practice").delete()
    finish_migrating()
    assert not Box.objects.filter(slug="practice").exists()
    install_after_migrating(connection.alias)
    assert Box.objects.filter(slug="practice").exists()
    assert contents("asylum") == edited


def test_nothing_is_installed_into_a_partly_migrated_database():
    Box.objects.all().delete()
    Delivery.objects.all().delete()
    MigrationRecorder(connection).migration_qs.filter(app="boxes").delete()
    finish_migrating()
    assert not Box.objects.exists()
