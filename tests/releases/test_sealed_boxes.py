"""A sealed box of any version and release still reads as it did. Never change a file that is frozen."""

import hashlib
from pathlib import Path

import pytest

from companion.boxes.files.contents import CardKey, Contents, DeckKey
from companion.boxes.pictures.reading import PictureFile
from companion.boxes.sealed import seal, unseal
from companion.boxes.sealed.archive import VERSION
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, Thing, WholeBox
from tests.boxes.sealed.files import members

FILES = sorted(Path(__file__).parent.glob("*/*.asylumbox"))
PUZZLE = {
    "symbol": "moth",
    "kind": "puzzle",
    "next": "3140 0075",
    "replace": "0420",
    "envelope": "1 7",
    "hint1": "Count the pegs.",
    "hint2": "=one has none",
    "solution": "3140",
    "text": "# Лампа\n\nIt is lit. 🕯",
    "picture": "lamp.png",
}
# With the start of each one's SHA-256.
PICTURES = [
    ("clé.webp", "Une clé.", "40860bbdc49a3ace45823fa70f53bf0b", "image/webp", 8, 6, 64),
    ("door.jpg", "", "cdc2bdf344953f9685a29c32fe67495c", "image/jpeg", 8, 6, 633),
    ("lamp.png", "A lamp.", "56a75aece8f4d7b0d037f08233c09e8c", "image/png", 8, 6, 77),
    ("plan.svg", "Two rooms.", "d3202d9b9979dc77361db8e709d9b49e", "image/svg+xml", 400, 200, 211),
]
ONE_OF_EVERYTHING = WholeBox(
    "Frozen café",
    on_screen=True,
    envelopes=29,
    knows_one_route=True,
    contents=Contents(
        parts={1, 2},
        sizes={DeckKey(1, "main"): 130, DeckKey(1, "supplementary"): 1},
        cards={CardKey(1, "main", "0001"): PUZZLE, CardKey(1, "supplementary", "0420"): {}},
        stories={1: CardKey(1, "main", "0001"), 2: CardKey(2, "main", "0006")},
    ),
    stories={1: StoryDetails("Wash day", frozenset({"0075", "3140"}), 3725), 2: StoryDetails()},
    rooms={
        EnvelopeKey(1, 7): Room(
            "Linen room",
            "Four dials.",
            "door.jpg",
            "0042",
            (Thing("Key", "Warm.", "clé.webp", True), Thing()),
        )
    },
    floor_plans={1: "plan.svg"},
    symbols={"moth": "gone.svg"},
    pictures={each[0]: PictureFile(*each, data=b"") for each in PICTURES},
)


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_it_reads_as_it_did(path):
    with path.open("rb") as file:
        whole = unseal(file)
    assert whole == ONE_OF_EVERYTHING
    assert all(hashlib.sha256(it.data).hexdigest().startswith(it.digest) for it in whole.pictures.values())


def test_what_is_written_changes_only_with_the_version():
    """Or an earlier release would call a new file damaged, and not newer."""
    path = Path(__file__).parent / "sealed" / f"version-{VERSION}.asylumbox"
    with path.open("rb") as file:
        assert members(seal(unseal(file))) == members(path.read_bytes())
