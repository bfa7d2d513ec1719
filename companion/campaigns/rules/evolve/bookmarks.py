"""Bookmarks. One that arrives late takes its place by its time."""

from dataclasses import replace

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve.base import apply, on_sheet
from companion.campaigns.rules.state import Bookmark, Campaign, Sheet


@apply.register
def _choice_marked(fact: facts.ChoiceMarked, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None:
        return campaign
    marked = Bookmark(fact.at, sheet.step_at(fact.at).number, fact.word, fact)
    bookmarks = tuple(sorted((*sheet.bookmarks, marked), key=lambda each: each.at))
    is_latest = bookmarks[-1] is marked and sheet.last_moment <= fact.at
    return on_sheet(campaign, fact.story, bookmarks=bookmarks, news=fact if is_latest else sheet.news)


@apply.register
def _choice_named(fact: facts.ChoiceNamed, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    places = enumerate(sheet.bookmarks if sheet else (), 1)
    named = (replace(each, word=fact.word) if place == fact.choice else each for place, each in places)
    return on_sheet(campaign, fact.story, bookmarks=tuple(named))


def bookmarks_left_by(retraced: facts.Retraced, sheet: Sheet, target: int) -> tuple[Bookmark, ...]:
    """The choices on the way that was given up go with it. `target` is the place returned to."""

    def stays(choice: int, bookmark: Bookmark) -> bool:
        if isinstance(retraced, facts.RetraceBackdated) and bookmark.at > retraced.at:
            return True
        return choice <= retraced.choice if retraced.choice else sheet.place_of_choice(bookmark) <= target

    return tuple(each for choice, each in enumerate(sheet.bookmarks, 1) if stays(choice, each))
