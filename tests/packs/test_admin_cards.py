import pytest

from companion.irongate.packs.limits import MOST_CARDS_IN_A_DECK
from tests.admin.helpers import delete, errors, save, url
from tests.packs.helpers import add, contents, faults, puzzles

PUZZLE = {"question": "Why?", "clue": "Think.", "answer": "Because."}


@pytest.fixture
def add_card(admin_client, pack):
    return lambda deck, **fields: admin_client.post(
        f"/admin/packs/{deck}card/add/", {"pack": pack.pk, **fields}
    )


def effects(*phrases):
    """The four rows of menus, as a browser sends them."""
    rows = [*(phrase.split() for phrase in phrases), *[["", "1", "common", "self"]] * 4][:4]
    names = ("verb", "count", "rarity", "whom", "at_random")
    return {
        f"effect{number}-{name}": word
        for number, row in enumerate(rows, start=1)
        for name, word in zip(names, row, strict=False)
    }


def test_a_new_card_takes_the_next_number_and_is_stored_as_a_file_would(add_card):
    add_card("puzzle", **PUZZLE | {"question": " One\r\ntwo "})
    assert contents()["puzzle", 4] == PUZZLE | {"question": "One\ntwo"}
    add_card("action", number="07", manner="draw", easy="a", medium="b", hard="c")
    assert contents()["action", 7] == {"manner": "draw", "easy": "a", "medium": "b", "hard": "c"}


def test_a_number_in_use_or_a_full_deck_is_refused(add_card):
    assert "already exists" in errors(add_card("puzzle", number=1, **PUZZLE))
    add(puzzles(range(4, MOST_CARDS_IN_A_DECK + 1)))
    assert "one too many" in errors(add_card("puzzle", **PUZZLE))


def test_forms_refuse_in_a_files_words(add_card):
    (too_long,) = faults(f"deck,card,question,clue,answer\npuzzle,1,q,{'c' * 301},a")
    assert errors(add_card("puzzle", **PUZZLE | {"clue": "c" * 301})) == too_long.message
    (too_many,) = faults("deck,card,gate,items\ngate,1,1,7 cash + 6 rope")
    assert errors(add_card("gate", gate=1, cash=7, rope=6)) == too_many.message
    assert errors(add_card("gate", gate=1)) == too_many.message
    assert "from 0 to 12" in errors(add_card("gate", gate=1, cash="two"))
    assert "from 1 to 9999" in errors(add_card("puzzle", number="0", **PUZZLE))


def test_a_gates_price_is_counted_out_and_keeps_its_order_until_it_changes(admin_client, pack):
    card = pack.gatecards.get(number=2)
    save(admin_client, card, gate=3)
    assert contents()["gate", 2] == {"gate": "3", "items": "rope, toilet paper"}
    save(admin_client, card, cash=2, rope="")
    assert contents()["gate", 2]["items"] == "cash, cash, toilet paper"


def test_effects_are_chosen_from_menus(add_card, admin_client, pack):
    add_card("lucky", name="Luck", **effects("draw 2 rare self", "give 1 any left on"))
    assert contents()["lucky", 3]["effects"] == "draw 2 rare; give 1 any left random"
    rows = admin_client.get(url(pack.luckycards.get(number=3))).context["adminform"].form.effect_rows
    assert [field.value() for field in rows[1]] == ["give", 1, "any", "left", True]


def test_a_lucky_card_needs_effects_that_can_be_done(add_card):
    assert "1 to 4 effects" in errors(add_card("lucky", name="Luck", **effects()))
    assert "left, right, chosen" in add_card("lucky", name="Luck", **effects("give 1 any self")).text
    assert ("lucky", 3) not in contents()


def test_saving_with_the_face_hidden_keeps_it(admin_client, pack):
    face = contents()["puzzle", 1]
    save(admin_client, pack.puzzlecards.get(number=1), number=9, answer="unasked")
    assert contents()["puzzle", 9] == face
    save(admin_client, pack.puzzlecards.get(number=9), spoilers="show", **PUZZLE)
    assert contents()["puzzle", 9] == PUZZLE


def test_adding_from_a_packs_list_chooses_that_pack_again_and_again(admin_client, pack):
    address = f"/admin/packs/puzzlecard/add/?_changelist_filters=pack__id__exact%3D{pack.pk}"
    following = admin_client.post(address, {"pack": pack.pk, "_addanother": "1", **PUZZLE}, follow=True)
    assert following.context["adminform"].form["pack"].value() == str(pack.pk)


def test_the_items_are_counted_on_one_page(admin_client, pack):
    assert "from 0 to 99" in admin_client.post(url(pack, "items"), {"cash": 100}).text
    admin_client.post(url(pack, "items"), {"cash": 9, "rope": 2, "cake": 1})
    assert list(pack.itemcards.values_list("number", "name", "count")) == [
        (1, "cash", 9),
        (2, "toilet paper", 0),
        (3, "rope", 2),
        (4, "cake", 1),
    ]


def test_a_card_is_deleted_alone(admin_client, pack):
    before = contents()
    delete(admin_client, pack.actioncards.get())
    assert before.keys() - contents().keys() == {("action", 1)}
