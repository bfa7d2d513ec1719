"""Folding facts that came from a file, and so may not be ones that the rules decided."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import Fact, Result
from companion.campaigns.rules.sheet.score import HINT_MINUTES
from companion.campaigns.rules.state import Campaign, Sheet

# Far beyond any real campaign, and within what a page and a query can hold.
HIGHEST_STORY = 200
HIGHEST_PART = 32_767
MOST_ON_A_SHEET = 1000
HIGHEST_SERIAL = 3000
MOST_PAUSES = 200
MOST_REPLACEMENTS = 500

CARD_FIELDS = {"code", "card", "first_card", "put_back", "swap_back", "replaces", "options"}
ERROR_RESULTS = {Result.NO_CARD, Result.WRONG_SYMBOL, Result.WRONG_CARD}


def evolve_carefully(campaign: Campaign, fact: Fact) -> Campaign:
    """Raises ValueError, or LookupError or StopIteration for a fact about something that is not there."""
    if not all(_is_sound_value(name, value) for name, value in _values(fact)) or not _fits(fact, campaign):
        raise ValueError("This fact cannot follow")
    after = evolve(campaign, fact)
    unchanged = set(map(id, campaign.sheets))
    changed = (sheet for sheet in after.sheets if id(sheet) not in unchanged)
    replaced = {(each.part, each.card) for each in after.replacements}
    if not all(map(_is_sound, changed)) or not len(after.replacements) == len(replaced) <= MOST_REPLACEMENTS:
        raise ValueError("This fact leads where no game does")
    return after


def is_card_number(text: str) -> bool:
    return re.fullmatch("[0-9]{4}", text) is not None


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
            return _is_next(fact.story, campaign) and is_ladder and fact.errors <= MOST_ON_A_SHEET
        case facts.CardsTaken():
            return 0 < len(fact.cards) <= MOST_ON_A_SHEET
        case facts.HintsTicked():
            return bool(fact.ticks) and all(tick.level in HINT_MINUTES for tick in fact.ticks)
        case facts.ErrorMarked():
            return fact.result in ERROR_RESULTS if fact.code else fact.result is None
        case _:
            return True


def _is_next(story: int, campaign: Campaign) -> bool:
    return story == campaign.next_story and (campaign.latest is None or campaign.latest.ended_at is not None)


def _is_sound(sheet: Sheet) -> bool:
    climbs = ([tick.level for tick in ladder.ticks] for ladder in sheet.ladders)
    return (
        bool(sheet.trail)
        and max(len(sheet.trail), len(sheet.errors), len(sheet.ladders)) <= MOST_ON_A_SHEET
        and sheet.serial <= HIGHEST_SERIAL
        and len(sheet.pauses) <= MOST_PAUSES
        and (sheet.ended_at is None or sheet.ended_at >= sheet.started_at)
        and (not sheet.on_paper or (sheet.ended_at is not None and sheet.serial == 1))
        and all(levels == list(HINT_MINUTES)[: len(levels)] for levels in climbs)
    )
