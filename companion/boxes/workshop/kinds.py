"""Changing a card's kind. What the new kind has no use for leaves the face, and waits in `set_aside`."""

from companion.boxes.models import Card, Kind
from companion.boxes.workshop.draft import KINDS_WITH_BUTTONS, Way, draft_of, put_draft

HINTS = ("hint1", "hint2", "solution")


def has_ways(kind: str) -> bool:
    return kind not in (Kind.FATAL, Kind.END)


def has_hints(kind: str) -> bool:
    return kind in (Kind.PUZZLE, "")


def change_kind(card: Card, kind: str) -> None:
    """Changes the card, without saving it. What is on the face wins over what was set aside."""
    draft, aside = draft_of(card), card.set_aside
    numbers = draft.numbers or aside.get("next", [])
    labels = aside.get("labels", {}) | {way.number: way.label for way in draft.ways if way.label}
    hints = {name: getattr(card, name) or aside.get(name, "") for name in HINTS}

    card.kind, card.set_aside = kind, {}
    if not has_ways(kind):
        card.set_aside["next"], numbers = numbers, []
    if kind not in KINDS_WITH_BUTTONS:
        card.set_aside["labels"], labels = labels, {}
    if not has_hints(kind):
        card.set_aside |= hints
        hints = dict.fromkeys(HINTS, "")

    draft.ways = [Way(number, labels.get(number, "")) for number in numbers]
    put_draft(card, draft)
    for name, hint in hints.items():
        setattr(card, name, hint)


def renumber_set_aside(card: Card, old: str, new: str) -> None:
    aside = card.set_aside
    if old in aside.get("next", []):
        aside["next"] = list(dict.fromkeys(new if number == old else number for number in aside["next"]))
    if old in aside.get("labels", {}):
        aside["labels"][new] = aside["labels"].pop(old)
