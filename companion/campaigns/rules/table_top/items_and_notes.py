"""Portable items and the notebook. Entries are added one by one, so two writers at once lose nothing."""

from collections import Counter
from collections.abc import Iterable

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import Fact, Thing
from companion.campaigns.rules.state import Campaign, Item, Note


def keep_item(move: moves.KeepItem, part: int) -> list[Fact]:
    return [facts.ItemKept(part, move.text, move.envelope)]


def write_note(move: moves.WriteNote, story: int) -> list[Fact]:
    return [facts.NoteWritten(story, move.text)]


def strike_item(campaign: Campaign, move: moves.StrikeItem) -> list[Fact]:
    return [facts.ItemStruck(_listed(move.number, campaign.items))]


def strike_note(campaign: Campaign, move: moves.StrikeNote) -> list[Fact]:
    return [facts.NoteStruck(_listed(move.number, campaign.notes))]


def things_beyond(these: Iterable[Thing], those: Iterable[Thing]) -> tuple[Thing, ...]:
    """Two keys from one room are two things."""
    return tuple((Counter(these) - Counter(those)).elements())


def _listed(number: int, entries: Iterable[Item | Note]) -> int:
    if all(entry.number != number for entry in entries):
        raise Refusal(Why.NOT_LISTED)
    return number
