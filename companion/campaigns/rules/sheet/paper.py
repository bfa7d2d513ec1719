"""A story that was played with a paper time sheet, typed in afterwards."""

from datetime import datetime, time, timedelta

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.replacing import replacements
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import read_card_numbers
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import Fact, PaperSheetEntered
from companion.campaigns.rules.moves import EnterPaperSheet
from companion.campaigns.rules.sheet import times
from companion.campaigns.rules.state import Campaign

Span = tuple[datetime, datetime]


def enter_paper_sheet(campaign: Campaign, move: EnterPaperSheet, box: Box, now: datetime) -> list[Fact]:
    story = guards.next_story(campaign, box, move.story)
    started_at, ended_at = _shortest_span(move, now)
    if not move.hint1 >= move.hint2 >= move.solutions:
        raise Refusal(Why.HINTS_SKIPPED)
    already = campaign.replaced(story.part)
    cards = [card for card in read_card_numbers(move.replaced) if card not in already]
    replaced = replacements(cards, campaign, box, story.number, story.part)
    if move.sure is False:
        times.ask_if_unlikely(ended_at - started_at, is_to_come=ended_at > now + times.CLOCK_SLACK)
    counts = (move.errors, move.hint1, move.hint2, move.solutions)
    return [
        PaperSheetEntered(story.number, story.part, story.first_card, started_at, ended_at, *counts),
        *replaced,
    ]


def _shortest_span(move: EnterPaperSheet, now: datetime) -> Span:
    starts, ends = times.readings(move.start), times.readings(move.end)
    started_at, ended_at = min((_span(start, ends, move, now) for start in starts), key=_length)
    if started_at == ended_at:
        raise Refusal(Why.NO_TIME_PASSED)
    return started_at, ended_at


def _span(start: time, ends: list[time], move: EnterPaperSheet, now: datetime) -> Span:
    """On the day given, or else on the last day on which the story would be over by now."""
    day = move.day or now.astimezone(move.zone).date()
    while True:
        spans = ((at, times.first_from(at, ends, move.zone)) for at in times.on_day(day, start, move.zone))
        started_at, ended_at = min(spans, key=_length)
        if move.day or ended_at <= now + times.CLOCK_SLACK:
            return started_at, ended_at
        day -= times.DAY


def _length(span: Span) -> timedelta:
    return span[1] - span[0]
