from dataclasses import replace

import pytest

from companion.boxes.copying import copy_box
from companion.boxes.files import import_box
from companion.boxes.files.contents import DeckKey
from companion.boxes.models import Box
from companion.boxes.whole import load_whole, store_whole
from tests.boxes.illustrated import illustrated, install_illustrated

pytestmark = pytest.mark.django_db


def test_what_is_stored_is_loaded():
    assert load_whole(install_illustrated()) == illustrated()


def test_a_copy_has_the_pictures_and_rooms():
    copy = copy_box(install_illustrated(), name="Again", slug="again")
    assert load_whole(copy) == replace(illustrated(), name="Again")


def test_storing_leaves_nothing_of_what_the_box_held_but_its_stories_rows():
    box, practice = install_illustrated(), load_whole(Box.objects.get(slug="practice"))
    story = box.stories.get()
    store_whole(box, practice)
    assert load_whole(box) == practice
    store_whole(box, illustrated())
    assert load_whole(box) == illustrated()
    assert box.stories.get().pk == story.pk


def test_a_deck_whose_size_follows_its_cards_takes_more_and_stays_complete():
    box = install_illustrated()
    import_box(b"card\n7777\n", box.slug)
    assert load_whole(box).contents.sizes == {DeckKey(1, "main"): 10, DeckKey(1, "supplementary"): 1}


def test_dropping_a_large_deck_takes_few_queries(django_assert_max_num_queries):
    box = install_illustrated()
    import_box("\n".join(map(str, range(6000, 7000))).encode(), box.slug)
    with django_assert_max_num_queries(200):
        store_whole(box, illustrated())
    assert load_whole(box) == illustrated()
