"""Folding facts that came from a file, and so may not be ones that the rules decided.

A log may be long, so a fact is checked by what it changed, and not by reading the whole campaign again.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from itertools import zip_longest

from companion.campaigns.rules import facts
from companion.campaigns.rules.checks.digits import is_card_number
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import Fact, Result
from companion.campaigns.rules.sheet.score import HINT_MINUTES
from companion.campaigns.rules.state import Campaign, Replacement, Sheet

# What the database can hold.
HIGHEST_STORY = HIGHEST_PART = 32_767
# The length of a log bounds all else. These bound what one small fact can make many of.
MOST_ON_A_SHEET = 1000  # of each kind of mark, as a paper sheet is entered
MOST_MARKS = 400_000
MOST_REPLACEMENTS = 100_000
MOST_UNLOCKS = 5000

CARD_FIELDS = {"code", "card", "first_card", "put_back", "swap_back", "replaces", "options"}
CARD_FIELDS |= {"replaced", "added", "taken_back", "after"}
ERROR_RESULTS = {Result.NO_CARD, Result.WRONG_SYMBOL, Result.WRONG_CARD}


def evolve_carefully(campaign: Campaign, fact: Fact) -> Campaign:
    """Raises ValueError, or whatever a fold does on meeting what is not there, or a year past 9999."""
    if not is_sound(fact) or not _fits(fact, campaign):
        raise ValueError("This fact cannot follow")
    after = evolve(campaign, fact)
    changed = (new for new, old in zip_longest(after.sheets, campaign.sheets) if new and new is not old)
    has_sound_replacements = after.replacements is campaign.replacements or _are_distinct(after.replacements)
    if not all(_is_sound_sheet(sheet, fact) for sheet in changed) or not has_sound_replacements:
        raise ValueError("This fact leads where no game does")
    return after


def is_sound(fact: Fact) -> bool:
    """Whether it could be a fact of any campaign at all."""
    return all(_is_sound_value(name, value) for name, value in _values(fact))


def _values(thing: object, name: str = "") -> Iterator[tuple[str, object]]:
    """Every plain value in a fact, with the name of its field."""
    if is_dataclass(thing):
        for field in fields(thing):
            yield from _values(getattr(thing, field.name), field.name)
    elif isinstance(thing, tuple):
        for each in thing:
            yield from _values(each, name)
    else:
        yield name, thing


def _is_sound_value(name: str, value: object) -> bool:
    match name, value:
        case "story" | "first_story", int(number):
            return 1 <= number <= HIGHEST_STORY
        case "part", int(number):
            return 1 <= number <= HIGHEST_PART
        case _, str(text) if name in CARD_FIELDS:
            return is_card_number(text)
        case _:
            return True


def _fits(fact: Fact, campaign: Campaign) -> bool:
    match fact:
        case facts.StoryStarted():
            return _is_next(fact.story, campaign)
        case facts.PaperSheetEntered():
            is_ladder = MOST_ON_A_SHEET >= fact.hint1 >= fact.hint2 >= fact.solutions
            marks = sum(len(sheet.errors) + len(sheet.ladders) for sheet in campaign.sheets)
            has_room = fact.errors <= MOST_ON_A_SHEET and marks + fact.errors + fact.hint1 <= MOST_MARKS
            return _is_next(fact.story, campaign) and is_ladder and has_room
        case facts.CardsTaken():
            return bool(fact.cards)
        case facts.LocksOpened():
            held = sum(len(sheet.unlocks) for sheet in campaign.sheets)
            return 0 < len(fact.envelopes) <= MOST_UNLOCKS - held
        case facts.HintsTicked():
            return bool(fact.ticks) and all(tick.level in HINT_MINUTES for tick in fact.ticks)
        case facts.HintReread():
            return fact.level in HINT_MINUTES
        case facts.CardOverruled():
            return fact.result in ERROR_RESULTS
        case facts.ErrorMarked():
            return fact.result in ERROR_RESULTS if fact.code else fact.result is None
        case _:
            return True


def _is_next(story: int, campaign: Campaign) -> bool:
    return story == campaign.next_story and (campaign.latest is None or campaign.latest.ended_at is not None)


def _is_sound_sheet(sheet: Sheet, fact: Fact) -> bool:
    return (
        bool(sheet.trail)
        and (sheet.ended_at is None or sheet.ended_at >= sheet.started_at)
        and (not sheet.on_paper or (sheet.ended_at is not None and _numbers_each_error_once(sheet)))
        and (not isinstance(fact, facts.HintsTicked | facts.HintReread) or _skips_no_rung(sheet, fact.ladder))
    )


def _skips_no_rung(sheet: Sheet, number: int) -> bool:
    ladder = next(each for each in reversed(sheet.ladders) if each.number == number)
    levels = [tick.level for tick in ladder.ticks]
    return bool(levels) and levels == list(HINT_MINUTES)[: len(levels)]


def _numbers_each_error_once(sheet: Sheet) -> bool:
    """Those entered from paper have numbers of their own, which the sheet's serial could give again."""
    return sheet.serial > MOST_ON_A_SHEET or len({e.number for e in sheet.errors}) == len(sheet.errors)


def _are_distinct(replacements: tuple[Replacement, ...]) -> bool:
    return len(replacements) == len({(each.part, each.card) for each in replacements}) <= MOST_REPLACEMENTS
