"""Bookmarks: the group marks its choices in the trail, to retrace to. No card need be known."""

from datetime import datetime

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.retracing import made_in
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import ChoiceMarked, ChoiceNamed, EnvelopeState, Fact
from companion.campaigns.rules.state import Campaign
from companion.campaigns.rules.table_top.envelopes import envelopes


def mark_choice(campaign: Campaign, word: str, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.sheet_of_the_living(campaign, box)
    rooms = envelopes(campaign, sheet.part)
    marked = ChoiceMarked(
        sheet.story,
        max(now, sheet.moved_at, *(each.at for each in sheet.bookmarks[-1:])),
        word,
        replaced=tuple(each.card for each in made_in(campaign, sheet)),
        open_rooms=tuple(each.number for each in rooms if each.state is EnvelopeState.OPEN),
        locked_rooms=tuple(each.number for each in rooms if each.state is EnvelopeState.SEALED),
    )
    return [marked]


def name_choice(campaign: Campaign, word: str) -> list[Fact]:
    sheet = guards.latest_sheet(campaign)
    if not sheet.bookmarks:
        raise Refusal(Why.NO_SUCH_BOOKMARK)
    return [] if sheet.bookmarks[-1].word == word else [ChoiceNamed(sheet.story, len(sheet.bookmarks), word)]
