"""The two marks that need no code: an error, and "Puzzle solved"."""

from datetime import datetime

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.facts import ErrorBackdated, ErrorMarked, Fact, PuzzleSolved
from companion.campaigns.rules.state import Campaign


def mark_error(campaign: Campaign, now: datetime, story: int | None = None) -> list[Fact]:
    if story is not None and (ended_at := guards.sheet_of(campaign, story).ended_at):
        return [ErrorBackdated(ended_at, story=story)]
    guards.open_sheet(campaign)
    return [ErrorMarked(now)]


def mark_solved(campaign: Campaign, box: Box, now: datetime) -> list[Fact]:
    guards.sheet_of_the_living(campaign, box)
    return [PuzzleSolved(now)]
