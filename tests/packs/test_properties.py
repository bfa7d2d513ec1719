import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.irongate.packs import limits
from companion.irongate.packs.exporting import export_pack
from companion.irongate.packs.files import read_pack
from companion.irongate.packs.files.columns import LAYOUT
from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.models import Pack
from companion.irongate.rules.dealt import pack as rules
from companion.irongate.rules.pieces import Item
from companion.spreadsheets import FileFormat, FileRefusal, tidy, write_sheet
from tests.packs.helpers import as_played, contents

LETTERS = st.sampled_from("=+-@'\",;|\t\n 07") | st.characters(codec="utf-8", exclude_characters="\0")
TEXTS = st.text(LETTERS, min_size=1, max_size=20).map(tidy).filter(bool)
LINES = TEXTS.filter(lambda text: "\n" not in text)


def several(strategy, least=0, most=3, **options):
    return st.lists(strategy, min_size=least, max_size=most, **options).map(tuple)


def effects_with(verb):
    choices = (limits.EFFECT_COUNTS, rules.RARITIES_FOR[verb], rules.WHOM_FOR[verb], (False, True))
    return st.builds(rules.Effect, st.just(verb), *map(st.sampled_from, choices))


ITEMS = st.sampled_from(Item)
EFFECTS = several(st.sampled_from(rules.Verb).flatmap(effects_with), 1, limits.MOST_EFFECTS)
PACKS = st.builds(
    rules.Pack,
    st.just("pack"),
    several(st.builds(rules.ItemCount, ITEMS, st.integers(0, 99)), 1, unique_by=lambda each: each.item),
    several(st.builds(rules.GateCard, st.integers(1, 4), several(ITEMS, 1, limits.MOST_ITEMS_AT_A_GATE))),
    several(st.builds(rules.LuckyCard, LINES, EFFECTS, st.just("") | TEXTS)),
    several(st.builds(rules.ActionCard, st.sampled_from(rules.Manner), LINES, LINES, LINES)),
    several(st.builds(rules.PuzzleCard, TEXTS, TEXTS, TEXTS)),
)


def phrase(effect):
    return f"{effect.verb} {effect.count} {effect.rarity} {effect.whom} {'random' * effect.at_random}"


def rows_of(pack):
    decks = {
        "item": [{"name": each.item, "count": each.count} for each in pack.item_counts],
        "gate": [{"gate": card.gate, "items": ";".join(card.items)} for card in pack.gates],
        "lucky": [vars(card) | {"effects": ";".join(map(phrase, card.effects))} for card in pack.lucky],
        "action": map(vars, pack.actions),
        "puzzle": map(vars, pack.puzzles),
    }
    for deck, faces in decks.items():
        for number, face in enumerate(faces, start=1):
            yield {column: str(cell) for column, cell in {"deck": deck, "card": number, **face}.items()}


@pytest.mark.django_db
@settings(max_examples=40)
@given(pack=PACKS, there=st.sampled_from(FileFormat), back=st.sampled_from(FileFormat))
def test_a_pack_survives_import_and_export(pack, there, back):
    Pack.objects.all().delete()
    import_pack(write_sheet(rows_of(pack), LAYOUT, there), "pack")
    assert as_played() == pack
    import_pack(export_pack("pack", back), "again")
    assert contents("again") == contents()


@given(
    face=st.sampled_from([{"deck": "gate", "gate": "1"}, {"deck": "lucky", "name": "Luck"}]),
    words=st.lists(
        st.sampled_from([*"12x,; ", "cash", "draw", "rare", "left", "random"]) | TEXTS, max_size=8
    ),
)
def test_any_items_or_effects_are_read_or_refused_at_their_cell(face, words):
    column = {"gate": "items", "lucky": "effects"}[face["deck"]]
    file = write_sheet([{"card": "1", **face, column: " ".join(words)}], LAYOUT, FileFormat.CSV)
    try:
        pack = read_pack(file, "pack")
        outcome = len(pack.gates + pack.lucky)
    except FileRefusal as refusal:
        outcome = [(fault.row, fault.column) for fault in refusal.faults]
    assert outcome in (1, [(2, column)])
