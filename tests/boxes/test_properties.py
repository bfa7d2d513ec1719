from contextlib import contextmanager

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.boxes.files import FileFormat, FileRefusal, export_box, import_box
from companion.boxes.files.columns import LAYOUT
from companion.boxes.files.contents import CardKey, Contents
from companion.boxes.files.storage import store_changes
from companion.boxes.models import Box, Deck, Kind
from companion.spreadsheets import tidy, write_sheet
from tests.boxes.helpers import SAMPLE, contents

pytestmark = pytest.mark.django_db

numbers = st.integers(0, 9999).map("{:04}".format)
texts = st.text(st.sampled_from("=+-@'\",;\n é") | st.characters(codec="utf-8", min_codepoint=1))


def lists_of(items):
    return st.lists(items, min_size=1, max_size=3, unique=True).map(" ".join)


faces = st.fixed_dictionaries(
    {},
    optional={
        "symbol": st.sampled_from(["moth", "none", "=key", "☾"]),
        "kind": st.sampled_from(Kind.values),
        "next": lists_of(numbers),
        "replace": lists_of(numbers),
        "envelope": lists_of(st.integers(0, 999).map(str)),
        **dict.fromkeys(["hint1", "hint2", "solution", "text"], texts.map(tidy).filter(bool)),
    },
)


@st.composite
def boxes(draw):
    box = Contents(parts=draw(st.sets(st.integers(1, 4), min_size=1)))
    parts = st.sampled_from(sorted(box.parts))
    firsts = draw(
        st.lists(st.builds(CardKey, parts, st.just("main"), numbers), min_size=1, max_size=3, unique=True)
    )
    others = draw(st.lists(st.builds(CardKey, parts, st.sampled_from(Deck.values), numbers), max_size=4))
    box.stories = dict(enumerate(firsts, start=1))
    box.cards = {card: draw(faces) for card in firsts + others}
    for deck in draw(st.lists(st.sampled_from(box.decks()), max_size=4)):
        box.sizes[deck] = box.counts()[deck] + draw(st.integers(0, 2))
    return box


@st.composite
def damaged(draw, data):
    start = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=3) | st.text('019,;"\n', max_size=3).map(str.encode))
    return data[:start] + patch + data[start + draw(st.integers(0, 3)) :]


jumbled_tables = st.lists(
    st.dictionaries(
        st.sampled_from(LAYOUT.columns), st.sampled_from(["0", "1", "2", "main", "end"]) | texts, max_size=4
    ),
    max_size=4,
).map(lambda rows: write_sheet(rows, LAYOUT, FileFormat.CSV))
files = st.one_of(
    st.binary(),
    jumbled_tables,
    damaged(SAMPLE.read_bytes()),
    damaged(write_sheet([{"card": "1"}], LAYOUT, FileFormat.XLSX)),
)


@contextmanager
def rolled_back():
    """The database is reset between tests, but not between one test's examples."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.mark.parametrize("file_format", FileFormat)
@settings(max_examples=40)
@given(box=boxes())
def test_export_then_import_is_the_identity(file_format, box):
    with rolled_back():
        store_changes(Box.objects.create(slug="box"), Contents(), box)
        import_box(export_box("box", file_format), "copy")
        assert contents("copy") == box


def faults_of_importing(data):
    try:
        import_box(data, "box")
    except FileRefusal as refusal:
        return refusal.faults
    return ()


@settings(max_examples=250)
@given(data=files)
def test_any_bytes_give_a_box_or_a_clear_refusal(data):
    with rolled_back():
        faults = faults_of_importing(data)
        assert Box.objects.filter(slug="box").exists() != bool(faults)
        assert all(fault.message and str(fault).isprintable() for fault in faults)
