"""Boxes for the rules, made without a database."""

import csv
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from companion.campaigns.rules.cards.box import Box, Deck, Face, Kind, Part, Story

ROOT = Path(__file__).parents[3]


def face(kind=None, next="", *, symbol=None, replaces="", envelopes=(), **texts):
    return Face(kind and Kind(kind), symbol, tuple(next.split()), tuple(replaces.split()), envelopes, **texts)


def box_of(main, supplementary=None, *, on_screen=False):
    """One story, which begins with 0001. The supplementary deck is complete, and the main deck is not."""
    spare = supplementary or {}
    part = Part(Deck(None, main), Deck(len(spare), spare))
    return Box("test", {1: part}, {1: Story(1, 1, "0001")}, on_screen)


def with_deck(box, deck, **changes):
    """The box with one deck of Part 1 changed."""
    part = box.parts[1]
    changed = replace(part, **{deck: replace(getattr(part, deck), **changes)})
    return replace(box, parts={**box.parts, 1: changed})


def with_face(box, code, **changes):
    cards = box.parts[1].main.cards
    return with_deck(box, "main", cards={**cards, code: replace(cards[code], **changes)})


def _read(path, on_screen=False):
    cards, sizes, stories = defaultdict(dict), {}, {}
    with (ROOT / path).open(encoding="utf-8", newline="") as file:
        for row in (defaultdict(str, row) for row in csv.DictReader(file)):
            deck = int(row["part"]), row["deck"]
            if row["deck_size"]:
                sizes[deck] = int(row["deck_size"])
            if row["card"]:
                cards[deck][row["card"]] = _face_in(row)
            if row["starts"]:
                stories[int(row["starts"])] = Story(int(row["starts"]), deck[0], row["card"])
    parts = {
        part: Part(*(Deck(sizes[part, deck], cards[part, deck]) for deck in ("main", "supplementary")))
        for part, _ in sizes
    }
    return Box(path, parts, stories, on_screen)


def _face_in(row):
    return face(
        row["kind"] or None,
        row["next"],
        symbol=row["symbol"] or None,
        replaces=row["replace"],
        envelopes=tuple(map(int, row["envelope"].split())),
        hints=(row["hint1"], row["hint2"], row["solution"]),
        text=row["text"],
    )


# Story 1: 0001 > puzzle 0420 > choice 3140 > fatal 0075, or 1188 (replaces 2210) > puzzle 5006 > end 9031.
# Story 2: 0002 > puzzle 2210 > end 6502, or end 7777 once 2210 is replaced.
# Story 3, in Part 2: puzzle 0003 > end 2210.
SAMPLE = _read("tests/data/sample-box.csv")
REAL = _read("fixtures/asylum/cards.csv")
PRACTICE = _read("fixtures/practice/cards.csv", on_screen=True)
