from dataclasses import replace
from functools import singledispatch
from typing import Any

from companion.campaigns.rules.facts import Fact
from companion.campaigns.rules.state import Campaign, Sheet


def evolve(campaign: Campaign, fact: Fact) -> Campaign:
    return apply(fact, campaign)


@singledispatch
def apply(fact: object, campaign: Campaign) -> Campaign:
    raise TypeError(f"No function under @apply.register folds {fact!r}")


def on_sheet(campaign: Campaign, story: int, /, **changes: Any) -> Campaign:
    sheets = tuple(replace(sheet, **changes) if sheet.story == story else sheet for sheet in campaign.sheets)
    return replace(campaign, sheets=sheets)


def on_latest(campaign: Campaign, /, **changes: Any) -> Campaign:
    return replace(campaign, sheets=(*campaign.sheets[:-1], replace(campaign.sheets[-1], **changes)))


def with_sheet(campaign: Campaign, new: Sheet) -> Campaign:
    return replace(campaign, sheets=tuple(new if old.story == new.story else old for old in campaign.sheets))
