"""A sealed file into a box that is there: a next edition, or a lent file's lesson."""

from dataclasses import replace

import pytest
from django.db import connection

from companion.boxes.files import FileRefusal, export_box, import_box
from companion.boxes.files.contents import CardKey, Contents, DeckKey
from companion.boxes.models import Box, Card
from companion.boxes.sealed import seal, sealing
from companion.boxes.whole import StoryDetails, WholeBox, load_whole
from companion.tables.log import history_of
from tests.boxes.illustrated import illustrated, install_illustrated
from tests.campaigns.group import Group

pytestmark = pytest.mark.django_db


def main(number):
    return CardKey(1, "main", number)


def stored(slug="laundry"):
    return load_whole(Box.objects.get(slug=slug))


def lent():
    """Its lenders took the stairs, and mistyped a back in a deck that they take for complete."""
    links = {"0001": "0420", "0420": "3140", "3140": "1188", "1188": "7777", "7777": ""}
    cards = {main(number): {"next": to, "hint1": "Theirs."} for number, to in links.items()}
    contents = Contents({1}, {DeckKey(1, "main"): 5}, cards, {1: main("0001")})
    stories = {1: StoryDetails("Theirs", seconds_to_beat=3000)}
    return WholeBox("Lent", knows_one_route=True, contents=contents, stories=stories)


def test_a_second_edition_updates_the_box_and_leaves_what_is_the_owners():
    box = install_illustrated(author="ada")
    box.stories.get().learned_cards.create(number="0420")
    box.stories.update(seconds_to_beat=900)
    second = replace(illustrated(), name="Second edition")
    second.contents.cards[main("0420")]["hint1"] = "Count the pegs twice."
    report = import_box(seal(second), "laundry")
    assert (report.summary()[0], report.losses()) == ("Cards: 0 new, 1 changed.", [])
    kept = {1: StoryDetails("Wash day", frozenset({"0420"}), 900)}
    assert stored() == replace(second, name="The Laundry", stories=kept)
    assert Box.objects.get(slug="laundry").author == ""


def test_the_same_file_again_changes_nothing():
    install_illustrated(author="ada")
    assert import_box(seal(illustrated()), "laundry").summary()[0] == "The box has all of this already."
    assert (stored(), Box.objects.get(slug="laundry").author) == (illustrated(), "ada")


@pytest.mark.parametrize(
    ("shorten", "loss"),
    [
        (lambda box: box.contents.cards.pop(main("0075")), "Cards removed: 1."),
        (lambda box: box.contents.cards[main("0420")].pop("hint2"), "Cards that lose a detail: 1."),
        (lambda box: box.stories.update({1: StoryDetails()}), "Stories that lose a detail: 1."),
        (lambda box: box.floor_plans.clear(), "Parts that lose a detail: 1."),
        (lambda box: box.rooms.popitem(), "Envelopes removed: 1."),
        (
            lambda box: box.rooms.update({key: replace(room, items=()) for key, room in box.rooms.items()}),
            "Envelopes that lose a detail: 4.",
        ),
        (lambda box: box.symbols.clear(), "Symbols removed: 1."),
        (lambda box: box.pictures.popitem(), "Pictures removed: 1."),
    ],
)
def test_nothing_is_lost_unless_that_is_agreed_to(shorten, loss):
    install_illustrated()
    shorten(shorter := illustrated())
    assert import_box(seal(shorter), "laundry", dry_run=True).losses() == [loss]
    with pytest.raises(FileRefusal, match=loss):
        import_box(seal(shorter), "laundry")
    assert stored() == illustrated()
    import_box(seal(shorter), "laundry", may_remove=True)
    assert seal(stored()) == seal(shorter)


@pytest.mark.parametrize("file", [WholeBox("Empty"), replace(lent(), knows_one_route=False)])
def test_a_campaign_keeps_its_record_whatever_takes_its_boxs_place(file):
    install_illustrated()
    group = Group.begin("laundry").play("start", "1111", "3140", "pause")
    before = history_of(group.table).state
    import_box(seal(file), "laundry", may_remove=True)
    assert history_of(group.table).state == before
    assert [group.get(page).status_code for page in ("", "campaign/", "state.json")] == [200] * 3
    assert stored().on_screen


def test_a_lent_file_teaches_codes_and_scores_and_nothing_else():
    install_illustrated()
    import_box(seal(lent()), "laundry", may_remove=True)
    taught = StoryDetails("Wash day", frozenset({"0420", "3140", "1188"}), 3000)
    assert stored() == replace(illustrated(), stories={1: taught})
    assert Group.begin("laundry").play("start", "3140", "2264").sheet["errors"] == 0


def test_a_lent_file_does_not_make_a_box_without_cards_charge_for_another_route():
    before = stored("asylum").contents
    import_box(seal(lent()), "asylum")
    assert stored("asylum").contents == before
    assert Group.begin("asylum").play("start", "3140", "2264").sheet["errors"] == 0


def test_a_lent_file_of_another_box_is_refused():
    install_illustrated().stories.update(first_card="0420")
    with pytest.raises(FileRefusal, match="none of that box’s stories"):
        import_box(seal(lent()), "laundry")


def test_an_empty_box_takes_all_of_a_lent_file():
    Box.objects.create(slug="mine", name="Mine")
    import_box(seal(lent()), "mine")
    assert stored("mine").knows_one_route
    assert Card.objects.filter(part__box__slug="mine", hint1="Theirs.").count() == 5


def test_a_file_is_unpacked_and_checked_before_a_transaction_takes_the_write_lock(monkeypatch):
    data, read, depths = seal(illustrated()), sealing.read_picture, set()
    monkeypatch.setattr(
        sealing, "read_picture", lambda *given: depths.add(len(connection.atomic_blocks)) or read(*given)
    )
    import_box(data, "new")
    assert depths == {len(connection.atomic_blocks)}


def test_a_lent_box_passes_no_link_to_a_spreadsheet_which_would_take_it_for_the_only_one():
    import_box(seal(replace(illustrated(), on_screen=False, knows_one_route=True)), "lent")
    import_box(export_box("lent"), "copy", pictures=lambda name: illustrated().pictures[name].data)
    assert set(Card.objects.filter(part__box__slug="copy").values_list("next", flat=True)) == {""}


def test_the_same_edition_again_is_not_said_to_replace_anything():
    install_illustrated()
    assert import_box(seal(illustrated()), "laundry").summary() == ["The box has all of this already."]
