"""A file by itself. No test here may use the database."""

import pytest

from companion.irongate.packs.files import read_pack
from companion.irongate.packs.limits import MOST_CARDS_IN_A_DECK
from companion.irongate.rules.dealt.pack import (
    ActionCard,
    Effect,
    GateCard,
    ItemCount,
    Manner,
    PuzzleCard,
    Rarity,
    Verb,
    Whom,
)
from companion.irongate.rules.pieces import Item
from tests.packs.helpers import SAMPLE, faults, puzzles, read


def gate(items):
    return f'deck,card,gate,items\ngate,1,1,"{items}"'


def lucky(effects):
    return f'deck,card,name,effects\nlucky,1,Luck,"{effects}"'


def test_every_kind_of_card_is_read():
    pack = read_pack(SAMPLE.read_bytes(), "Sample")
    assert pack.name == "Sample"
    assert pack.item_counts[1] == ItemCount(Item.TOILET_PAPER, 4)
    assert pack.gates[0] == GateCard(1, (Item.CASH, Item.CASH, Item.ROPE))
    assert (pack.lucky[0].name, pack.lucky[0].text) == ("Café crème", "Sweet, for once.")
    assert pack.lucky[1].effects == (Effect(Verb.GIVE, 2, Rarity.ANY, Whom.LEFT, at_random=True),)
    assert pack.actions == (ActionCard(Manner.ACT, "secret-a", "secret-b", "secret-c"),)
    assert pack.puzzles[0] == PuzzleCard("secret-d\nand a second line?", "secret-e", "secret-f")
    assert [puzzle.answer for puzzle in pack.puzzles[1:]] == ["007", "=1+1"]


def test_cards_come_in_the_order_of_their_numbers():
    pack = read("Card;DECK;Name;Count\n10;Item;ROPE;1\n9.0;item;Toilet_paper;2")
    assert [each.item for each in pack.item_counts] == [Item.TOILET_PAPER, Item.ROPE]


@pytest.mark.parametrize(
    "cell",
    [
        "Cash; CASH; rope;",
        "2 x cash, rope",
        "2× Cash + 1 rope",
        "2 cash and rope",
        "cash x2\nropes",
        "２cash / rope",
    ],
)
def test_a_gates_items_may_be_written_in_many_ways(cell):
    assert read(gate(cell)).gates[0].items == (Item.CASH, Item.CASH, Item.ROPE)


def test_effects_take_any_case_and_spacing_and_are_the_players_own_by_default():
    assert read(lucky("Discard  1 Common RANDOM;\ndraw 2 rare others;")).lucky[0].effects == (
        Effect(Verb.DISCARD, 1, Rarity.COMMON, Whom.SELF, at_random=True),
        Effect(Verb.DRAW, 2, Rarity.RARE, Whom.OTHERS),
    )


@pytest.mark.parametrize(
    ("file", "column", "cause"),
    [
        (gate("cash rope"), "items", "commas between them"),
        (gate("2 x cash x 3"), "items", "commas between them"),
        (gate("spoon"), "items", "The items are: cash, clothes"),
        (gate("12 cash, rope"), "items", "1 to 12 items"),
        (gate(","), "items", "1 to 12 items"),
        (lucky("draw 1 any"), "effects", "After “draw 1” comes one of: common, rare."),
        (lucky("draw 1 rare; give 1 rare"), "effects", "Effect 2: After “give 1 rare” comes one of: left"),
        (lucky("swap 1 rare others"), "effects", "one of: left, right, chosen."),
        (lucky("steal 1 rare left"), "effects", "Begin with one of: draw, discard"),
        (lucky("draw 6 rare"), "effects", "from 1 to 5"),
        (lucky("draw rare"), "effects", "a verb, a count and a rarity"),
        (lucky("random"), "effects", "a verb, a count and a rarity"),
        (lucky("draw 1 rare;" * 5), "effects", "1 to 4 effects"),
        ("deck,card,name,count\nitem,1,cash,100", "count", "from 0 to 99"),
        ("deck,card,name,count\nitem,1,spoon,1", "name", "one of: cash"),
        ("deck,card,name,count\nitem,1,cash,1\nitem,2,Cash,1", "name", "already card 1"),
        ("deck,card,gate,items\ngate,1,5,cash", "gate", "from 1 to 4"),
        ("deck,card,gate,items,clue\ngate,1,1,cash,rope", "clue", "“gate” does not use this column"),
        ("deck,card,question,clue\npuzzle,1,q,c", "answer", "A new card needs this"),
        (f"deck,card,question,clue,answer\npuzzle,1,{'q' * 601},c,a", "question", "limit of 600"),
        ("deck,card,name\nspell,1,x", "deck", "one of: item, gate, lucky, action, puzzle"),
        ("deck,card,name\n,1,x", "deck", "Every row needs"),
        (puzzles([""]), "card", "Every row needs"),
        (puzzles([1, "01"]), "card", "Row 2 has the same card"),
        (puzzles(range(1, MOST_CARDS_IN_A_DECK + 3)), "card", "one too many"),
        (puzzles([]), "", "no cards under it"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_names_its_column_and_cause(file, column, cause):
    (fault,) = faults(file)
    assert fault.column == column
    assert cause in fault.message


def test_every_fault_is_listed_from_the_top_down():
    found = faults("deck,card,gate,items,name\ngate,1,1,,\ngate,x,9,spoon,y")
    assert [fault.row for fault in found] == [2, 3, 3, 3, 3]
    assert {fault.column for fault in found[1:]} == {"card", "gate", "items", "name"}
