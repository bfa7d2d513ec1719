"""Bookmarks. One that arrives late takes its place by its time."""

from dataclasses import replace
from datetime import datetime

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve.base import apply, on_sheet
from companion.campaigns.rules.state import Bookmark, Campaign, Sheet
from companion.campaigns.rules.table_top.items_and_notes import things_beyond


@apply.register
def _choice_marked(fact: facts.ChoiceMarked, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None:
        return campaign
    rooms = (
        *(facts.Room(number, facts.EnvelopeState.OPEN) for number in fact.open_rooms),
        *(facts.Room(number, facts.EnvelopeState.SEALED) for number in fact.locked_rooms),
    )
    things = things_beyond(campaign.things(sheet.part), fact.kept_since)
    marked = Bookmark(fact.at, sheet.step_at(fact.at).number, fact.word, fact.replaced, rooms, things)
    bookmarks = tuple(sorted((*sheet.bookmarks, marked), key=lambda each: each.at))
    is_latest = bookmarks[-1] is marked and sheet.last_moment <= fact.at
    # Whoever is choosing has left the last puzzle behind.
    ladders = (
        replace(each, last_climbed=None) if each.ticks[-1].at <= fact.at else each for each in sheet.ladders
    )
    return on_sheet(
        campaign,
        fact.story,
        bookmarks=bookmarks,
        ladders=tuple(ladders),
        news=fact if is_latest else sheet.news,
    )


@apply.register
def _choice_named(fact: facts.ChoiceNamed, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    places = enumerate(sheet.bookmarks if sheet else (), 1)
    named = (replace(each, word=fact.word) if place == fact.choice else each for place, each in places)
    return on_sheet(campaign, fact.story, bookmarks=tuple(named))


def before_later_bookmarks(
    campaign: Campaign,
    at: datetime | None,
    *,
    replaced: tuple[str, ...] = (),
    rooms: tuple[facts.Room, ...] = (),
    things: tuple[facts.Thing, ...] = (),
) -> Campaign:
    """What was tapped before a choice, and arrives after it, was on the table then."""
    sheet = campaign.latest
    if at is None or sheet is None:
        return campaign

    def amended(old: Bookmark) -> Bookmark:
        return replace(
            old, replaced=old.replaced + replaced, rooms=old.rooms + rooms, things=old.things + things
        )

    return on_sheet(
        campaign,
        sheet.story,
        bookmarks=tuple(amended(each) if each.at > at else each for each in sheet.bookmarks),
    )


def bookmarks_left_by(retraced: facts.Retraced, sheet: Sheet, target: int) -> tuple[Bookmark, ...]:
    """The choices on the way that was given up go with it. `target` is the place returned to."""

    def stays(choice: int, bookmark: Bookmark) -> bool:
        if isinstance(retraced, facts.RetraceBackdated) and bookmark.at > retraced.at:
            return True
        return choice <= retraced.choice if retraced.choice else sheet.place_of_choice(bookmark) <= target

    return tuple(each for choice, each in enumerate(sheet.bookmarks, 1) if stays(choice, each))
