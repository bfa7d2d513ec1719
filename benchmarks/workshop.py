"""The workshop with a story of 60 cards: its page, and the saving of a card, which brings the map anew."""

import csv
import json
import re
import time
from collections.abc import Iterator
from itertools import count

from benchmarks import contests
from benchmarks.player import Player
from benchmarks.rows import Row, ratio
from benchmarks.server import Server, serving
from benchmarks.signing_in import sign_in

SCENES = 10
TARGET = 20
TEXT = "The corridor runs on into the dark, and somewhere a tap is dripping. " * 6
PREPARE = """
from companion.boxes.models import Box, Envelope
Box.objects.filter(slug="sixty").update(author="bench", on_screen=True)
for number in range(1, %d):
    Envelope.objects.create(part=Box.objects.get(slug="sixty").parts.get(), number=number, title="A room")
open(%r, "w").write(str(Box.objects.get(slug="sixty").stories.get().pk))
"""


def workshop(_server: Server) -> Iterator[Row]:
    with serving() as server, serving("benchmarks.floor") as bare:
        author = Author(server)
        contenders = {"floor": contests.floor(bare), "page": author.pages, "save": author.saves}
        median = contests.medians(contenders, rounds=4)
    yield ratio("the map of a 60-card story, against the floor", median["page"], median["floor"], TARGET)
    yield ratio("saving a card, with its new map, against the floor", median["save"], median["floor"], TARGET)


class Author:
    """Signed in, with a puzzle open beside the map."""

    def __init__(self, server: Server) -> None:
        self.path = f"/admin/boxes/box/workshop/{_install(server)}/"
        self.player = Player(server)
        self.player.cookies = sign_in(server)
        field = re.search(r'data-field="(card:\d+:title)"', self._page().decode())
        if field is None:
            raise SystemExit("The workshop did not open.")
        self.field, self.title = field[1], "Card 1001"

    def pages(self) -> Iterator[float]:
        while True:
            started = time.perf_counter()
            self._page()
            yield time.perf_counter() - started

    def saves(self) -> Iterator[float]:
        for edit in count():
            change = {"field": self.field, "seen": self.title, "value": f"Edit {edit}"}
            seconds = self.player.timed(f"{self.path}save/?card=1001", changes=json.dumps([change]))
            if json.loads(self.player.screen)["results"][0]["state"] != "saved":
                raise SystemExit("The card was not saved.")
            self.title = change["value"]
            yield seconds

    def _page(self) -> bytes:
        self.player.connection.request(
            "GET", f"{self.path}?card=1001", headers={"Cookie": self.player.cookies}
        )
        return self.player.receive()[1]


def _install(server: Server) -> int:
    """Gives the story's key."""
    file, note = server.folder / "sixty.csv", server.folder / "story"
    with file.open("w", newline="") as sheet:
        writer = csv.writer(sheet)
        writer.writerow(["card", "kind", "next", "starts", "envelope", "hint1", "text"])
        writer.writerows(_rows())
    server.run("manage.py", "import_box", str(file), "--box", "sixty")
    server.run("manage.py", "shell", "-c", PREPARE % (SCENES + 1, str(note)))
    return int(note.read_text())


def _rows() -> Iterator[list[object]]:
    """A scene is six cards: a room, a puzzle, and a choice of a death and two ways on."""
    for scene in range(SCENES):
        room, puzzle, choice, death, left, right, onward = range(1000 + scene * 6, 1007 + scene * 6)
        way_on = ("end", "") if scene == SCENES - 1 else ("story", onward)
        cards = [
            (room, "story", puzzle, "" if scene else 1, scene + 1, ""),
            (puzzle, "puzzle", choice, "", "", "Count the drips."),
            (choice, "choice", f"{death} {left} {right}", "", "", ""),
            (death, "fatal", "", "", "", ""),
            (left, *way_on, "", "", ""),
            (right, *way_on, "", "", ""),
        ]
        yield from ([*card, f"# Card {card[0]}\n\n{TEXT}"] for card in cards)
