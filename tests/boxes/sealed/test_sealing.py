"""What is stored comes back from its sealed file, which gives nothing away."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.boxes.files import columns, import_box
from companion.boxes.files.contents import CardKey, Contents, DeckKey
from companion.boxes.models import Box, Deck, Kind
from companion.boxes.pictures.reading import read_picture
from companion.boxes.sealed import seal
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, Thing, WholeBox, load_whole, store_whole
from companion.spreadsheets import FileRefusal
from tests.boxes.illustrated import illustrated, photo, svg
from tests.boxes.sealed.files import described_as, description, members, opened, zipped

# The second row is what a spreadsheet's reader would take for something else.
TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=20) | st.sampled_from(
    ["=1+1", "'@", "#REF!", "2024-01-02", "card", " a\r\nb ", '"[{,']
)
NUMBERS = st.sampled_from(["0000", "0001", "0002", "0420", "1000", "9999"])
LISTS = st.lists(NUMBERS, unique=True, max_size=3).map(" ".join)
PICTURES = st.sampled_from(["", "a.svg", "ключ №1.png", "gone.jpg"])
SYMBOLS = st.sampled_from(["none", "moth", "червь и ключ", "=x"])
DECKS = st.sampled_from(Deck.values)
FACES = st.fixed_dictionaries(
    {},
    optional={
        "symbol": SYMBOLS,
        "kind": st.sampled_from(Kind.values),
        "next": LISTS,
        "replace": LISTS,
        "envelope": st.sampled_from(["0", "1 234", "999 1 2", "12 000"]).map(columns.envelopes),
        "picture": PICTURES,
        **dict.fromkeys(["hint1", "hint2", "solution", "text"], TEXTS),
    },
)
THINGS = st.builds(Thing, TEXTS, TEXTS, PICTURES, st.booleans())
ROOMS = st.builds(
    Room, TEXTS, TEXTS, PICTURES, st.just("") | NUMBERS, st.lists(THINGS, max_size=3).map(tuple)
)
DETAILS = st.builds(StoryDetails, TEXTS, st.frozensets(NUMBERS), st.none() | st.integers(0, 2**31 - 1))
FILES = {"a.svg": svg("a").replace(b"<rect", b"<title>Its own</title><rect"), "ключ №1.png": photo("key")}


@st.composite
def half_written_boxes(draw):
    name, parts = draw(TEXTS.filter(str.strip)), draw(st.sets(st.sampled_from([1, 2, 99])))
    if not parts:
        return WholeBox(name)
    part = st.sampled_from(sorted(parts))
    firsts = draw(st.lists(st.builds(CardKey, part, st.just("main"), NUMBERS), unique=True, max_size=3))
    contents = Contents(
        parts,
        draw(st.dictionaries(st.builds(DeckKey, part, DECKS), st.integers(0, 10_000))),
        draw(st.dictionaries(st.builds(CardKey, part, DECKS, NUMBERS), FACES, max_size=5)),
        dict(enumerate(firsts, 1)),
        sizes_follow_cards=draw(st.booleans()),
    )
    described = draw(st.dictionaries(st.sampled_from(sorted(FILES)), st.sampled_from(["", "Два\nключа"])))
    return WholeBox(
        name,
        on_screen=draw(st.booleans()),
        envelopes=draw(st.none() | st.integers(0, 32_767)),
        knows_one_route=draw(st.booleans()),
        contents=contents,
        stories={number: draw(DETAILS) for number in contents.stories},
        rooms=draw(st.dictionaries(st.builds(EnvelopeKey, part, st.integers(0, 999)), ROOMS, max_size=2)),
        floor_plans=draw(st.dictionaries(part, PICTURES)),
        symbols=draw(st.dictionaries(SYMBOLS, PICTURES)),
        pictures={
            name: replace(read_picture(name, FILES[name]), description=words)
            for name, words in described.items()
        },
    )


@pytest.mark.django_db
@settings(max_examples=25)
@given(half_written_boxes())
def test_whatever_is_stored_comes_back_identical_and_seals_to_the_same_bytes(whole):
    Box.objects.filter(slug__in=["here", "there"]).delete()
    store_whole(here := Box(slug="here"), whole)
    data = seal(load_whole(here))
    import_box(data, "there")
    there = load_whole(Box.objects.get(slug="there"))
    assert there == opened(data) == load_whole(here)
    assert seal(there) == data


def test_a_box_comes_back_without_a_database():
    whole = opened(seal(illustrated()))
    assert whole == illustrated()
    assert whole.pictures["chute.png"].data == photo("chute")


def test_the_order_in_which_a_box_was_written_does_not_show():
    whole, backwards = illustrated(), illustrated()
    backwards.contents.cards = dict(reversed(whole.contents.cards.items()))
    backwards.pictures = dict(reversed(whole.pictures.items()))
    backwards.rooms = dict(reversed(whole.rooms.items()))
    assert seal(backwards) == seal(whole)


def test_the_order_of_the_descriptions_keys_does_not_matter():
    document = description()
    document["pictures"] = dict(reversed(document["pictures"].items()))
    assert opened(described_as(document)) == illustrated()


def test_a_text_editor_shows_no_word_even_of_a_tiny_box_or_an_incompressible_picture():
    noisy = photo("chute") + b"Comment: the answer" + random.Random(1).randbytes(50_000)
    name = "Съешь же ещё этих мягких булок"
    assert name[:3].encode() not in seal(WholeBox(name))
    whole = illustrated()
    whole.pictures["chute.png"] = read_picture("chute.png", noisy)
    data = seal(whole)
    assert [word for word in (b"answer", b"chute", b"Laundry", b"3140", b"<svg") if word in data] == []
    assert list(members(data)) == ["asylumbox-version", "box.json", *(f"pictures/{n}" for n in range(1, 12))]


def test_a_box_that_a_mac_unpacked_and_zipped_again_is_read():
    files = {f"My box/{name}": data for name, data in reversed(members().items())}
    litter = {"My box/": b"", "My box/.DS_Store": b"x", "__MACOSX/My box/._box.json": b"x"}
    assert opened(zipped(litter | files)) == illustrated()


def test_a_box_that_could_not_be_opened_again_is_not_sealed():
    whole = illustrated()
    whole.contents.stories[3] = CardKey(1, "main", "0420")
    with pytest.raises(FileRefusal, match="no card starts story 2"):
        seal(whole)
