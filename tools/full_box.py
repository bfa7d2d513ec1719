"""A made-up box of the real size, for the benchmark and the longest test. Its cards say nothing."""

import csv
import io
import random
from dataclasses import dataclass
from itertools import pairwise

from companion.campaigns.rules.cards.box import Kind

DECK_SIZES = {1: (130, 6), 2: (163, 15)}
STORIES_IN_A_PART = 5
COLUMNS = (
    "part",
    "deck",
    "deck_size",
    "card",
    "starts",
    "symbol",
    "kind",
    "next",
    "replace",
    "envelope",
    "hint1",
)

Row = dict[str, object]


@dataclass(frozen=True)
class FullBox:
    file: bytes
    answers: dict[int, list[str]]  # by story: the codes that a group which makes no error types
    replaced: dict[int, list[str]]  # by part: the cards that such a group replaces


def full_box() -> FullBox:
    """Each story replaces the first puzzle of the next in its part, and the new one leads past the second."""
    rows: list[Row] = []
    answers: dict[int, list[str]] = {}
    replaced: dict[int, list[str]] = {}
    for part, (main_size, spare_size) in DECK_SIZES.items():
        stories = _stories(part, main_size)
        puzzles = {
            number: [card for card in cards if card["kind"] == Kind.PUZZLE]
            for number, cards in stories.items()
        }
        twins: list[Row] = []
        for earlier, later in pairwise(stories):
            first = puzzles[later].pop(0)
            stories[earlier][-3]["replace"] = first["card"]
            twins.append({**first, "next": puzzles[later][0]["next"]})
        replaced[part] = sorted(str(twin["card"]) for twin in twins)
        answers |= {number: [str(card["next"]) for card in cards] for number, cards in puzzles.items()}
        # The rest of the supplementary deck is never called for, and leaves some narration in doubt.
        narration = [cards[place] for place in (8, 12, 16) for cards in stories.values()]
        twins += narration[: spare_size - len(twins)]
        rows += [
            {**card, "deck": "main", "deck_size": main_size} for cards in stories.values() for card in cards
        ]
        rows += [{**twin, "deck": "supplementary", "deck_size": spare_size} for twin in twins]
    return FullBox(_as_csv(rows), answers, replaced)


def _stories(part: int, size: int) -> dict[int, list[Row]]:
    """Numbers are below 7000, so any code from there up is an error."""
    backs = [
        f"{number:04}" for number in random.Random(part).sample(range(100, 7000), size - STORIES_IN_A_PART)
    ]
    first = (part - 1) * STORIES_IN_A_PART + 1
    numbers = range(first, first + STORIES_IN_A_PART)
    return {n: _story(part, n, [f"{n:04}", *backs[n - first :: STORIES_IN_A_PART]]) for n in numbers}


def _story(part: int, number: int, codes: list[str]) -> list[Row]:
    cards: list[Row] = [
        {"part": part, "card": code, "symbol": f"s{number}", "kind": Kind.STORY} for code in codes
    ]
    for card, following in pairwise(cards):
        card["next"] = following["card"]
    for card in (*cards[2:-5:4], cards[-2]):
        card |= {"kind": Kind.PUZZLE, "hint1": "Look again."}
    cards[0]["starts"] = number
    cards[1]["envelope"] = number
    cards[-1]["kind"] = Kind.END
    return cards


def _as_csv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()
