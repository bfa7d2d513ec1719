"""A box written by hand."""

import re
from pathlib import Path

import pytest

from companion.boxes.files.contents import CardKey
from companion.boxes.sealed import read_folder
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, Thing
from companion.spreadsheets import FileRefusal
from tests.boxes.illustrated import svg

DOCS = (Path(__file__).parents[3] / "docs" / "asylumbox.md").read_text(encoding="utf-8")
TOML, CSV = (re.search(rf"```{kind}\n(.*?)```", DOCS, re.DOTALL)[1] for kind in ("toml", "csv"))


@pytest.fixture
def folder(tmp_path):
    """The docs' example."""
    (tmp_path / "box.toml").write_text(TOML, encoding="utf-8")
    (tmp_path / "cards.csv").write_text(CSV, encoding="utf-8")
    (tmp_path / "pictures").mkdir()
    for name in ("Key.SVG", "moth.svg", "plan.svg", ".DS_Store", "Thumbs.db"):
        (tmp_path / "pictures" / name).write_bytes(svg(name))
    return tmp_path


def test_the_docs_example(folder):
    whole = read_folder(folder)
    key = Thing("Brass key", "Still warm.\n\nIts label says “linen”.", "key.svg", is_portable=True)
    assert whole.rooms == {
        EnvelopeKey(1, 1): Room("Wash house", "A lock with four dials.", "", "2772", (key,))
    }
    assert whole.stories == {1: StoryDetails("Wash day")}
    assert whole.contents.stories == {1: CardKey(1, "main", "0001")}
    assert list(whole.contents.sizes.values()) == [3, 0]
    assert (whole.floor_plans, whole.symbols) == ({1: "plan.svg"}, {"moth": "moth.svg"})
    assert whole.pictures["key.svg"].description == "A small brass key."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_notepad_saves_it(folder, encoding):
    whole = read_folder(folder)
    (folder / "box.toml").write_text(TOML, encoding=encoding, newline="\r\n")
    assert read_folder(folder) == whole


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("box.toml", TOML.replace("portable", "portible"), "envelopes 1, items 1”: .* field as “portible”"),
        ("box.toml", TOML.replace('"2772"', "2772"), "envelopes 1, code”: Write a text, in quotation marks"),
        ("box.toml", TOML.replace('"Wash day"', "Wash day"), "“box.toml”: .*line"),
        (
            "box.toml",
            TOML.replace('= "plan.svg"', '= "plam.svg"'),
            "not in the folder “pictures”: “plam.svg”",
        ),
        ("box.toml", TOML + '[[cards]]\nnumber = "420"', "cards 1”: An earlier entry"),
        ("box.toml", "name = " + "[" * 5000, "“box.toml”"),
        ("cards.csv", CSV.replace("puzzle", "riddle"), "“cards.csv”: Row 3, column kind"),
        ("pictures/moth.svg", "<svg", "“moth.svg”: "),
    ],
    ids=range(8),
)
def test_a_slip_is_pointed_at(folder, file, text, reason):
    (folder / file).write_text(text, encoding="utf-8")
    with pytest.raises(FileRefusal, match=reason):
        read_folder(folder)


def test_a_folder_that_is_no_box(tmp_path):
    with pytest.raises(FileRefusal, match=r"Cannot read .*box\.toml"):
        read_folder(tmp_path)
