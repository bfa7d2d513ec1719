from tests.admin.helpers import delete, errors, save
from tests.boxes.helpers import card, stories


def add_story(client, box, **fields):
    return client.post("/admin/boxes/story/add/", {"part": box.parts.last().pk, **fields})


def test_a_deck_cannot_be_smaller_than_what_it_lists(admin_client, box):
    assert "fewer than the 11" in errors(save(admin_client, box.parts.first(), main_size=10))
    assert save(admin_client, box.parts.first(), main_size="").status_code == 302
    assert box.parts.first().main_size is None


def test_a_part_has_a_number_of_its_own_and_keeps_it(admin_client, box):
    for number, cause in [(1, "already exists"), (0, "from 1 to 99"), (100, "from 1 to 99")]:
        assert cause in errors(admin_client.post("/admin/boxes/part/add/", {"box": box.pk, "number": number}))
    save(admin_client, box.parts.first(), number=7)
    assert [part.number for part in box.parts.all()] == [1, 2]


def test_a_new_story_lists_its_first_card(admin_client, real_box):
    add_story(admin_client, real_box, number=11, first_card="11")
    assert stories("asylum")[-1] == (11, 2, "0011")
    assert card("0011", part=2, slug="asylum").kind == ""


def test_a_story_is_refused_for_a_gap_a_taken_card_or_a_full_deck(admin_client, box):
    assert "next one is 4" in errors(add_story(admin_client, box, number=5, first_card="2210"))
    assert "next one is 4" in errors(add_story(admin_client, box, number=3, first_card="2210"))
    assert "already exists" in errors(add_story(admin_client, box, number=4, first_card="3"))
    assert "deck is full" in errors(add_story(admin_client, box, number=4, first_card="4"))


def test_a_story_stays_in_its_box(admin_client, box, real_box):
    assert "another box" in errors(save(admin_client, box.stories.first(), part=real_box.parts.first().pk))


def test_deleting_leaves_no_gap_in_the_stories(admin_client, box):
    assert "gap before story 2" in delete(admin_client, box.stories.first()).text
    assert "gap before story 3" in delete(admin_client, box.parts.first()).text
    delete(admin_client, box.parts.last())
    delete(admin_client, box.stories.last())
    assert stories() == [(1, 1, "0001")]
