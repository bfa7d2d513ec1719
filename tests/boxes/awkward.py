"""The illustrated box, with all that is hard to print added to it."""

from companion.boxes.files.contents import CardKey
from companion.boxes.models import Box
from companion.boxes.pictures.reading import read_picture
from companion.boxes.whole import EnvelopeKey, Room, Thing, store_whole
from tests.boxes.illustrated import illustrated, photo


def counted(word, count):
    return " ".join(f"{word}{number}" for number in range(count))


LONG_HINT = counted("nudge", 700)
LONG_LETTER = counted("dear", 1500)
AWKWARD = {
    "7001": {"text": "# A long night\n\n" + counted("hour", 4000)[:31_980], "kind": "story", "next": "7002"},
    "7002": {"text": "# Ночной обход\n\n" + counted("палата", 60) + "\n\n> " + counted("совет", 300)},
    "7003": {"text": "Donau" + "dampfschiff" * 250 + "ende", "kind": "puzzle", "hint1": LONG_HINT},
    "7004": {"text": "\n".join(f"| {counted(f'r{row}c', 18)}" for row in range(45))},
    "7005": {"text": "# The tower\n\n" + counted("step", 90), "picture": "tower.png", "kind": "end"},
    "7006": {"text": "<script>alert(1)</script> & <b>bold</b>", "symbol": "<i>owl</i>"},
    "7007": {
        "text": f"Pick.\n0001: {counted('left', 400)}\n7001: Right",
        "kind": "choice",
        "next": "0001 7001",
    },
}


def awkward():
    whole = illustrated()
    whole.contents.cards |= {CardKey(1, "main", number): face for number, face in AWKWARD.items()}
    whole.contents = whole.contents.with_sizes_that_follow()
    whole.pictures["tower.png"] = read_picture("tower.png", photo("tower", size=(300, 1200)))
    things = (Thing("Letter", LONG_LETTER), Thing("Ladder", "", "tower.png", True))
    whole.rooms[EnvelopeKey(1, 5)] = Room("Attic", items=things)
    return whole


def install_awkward(slug="awkward", **fields):
    box = Box(slug=slug, **fields)
    store_whole(box, awkward())
    return box
