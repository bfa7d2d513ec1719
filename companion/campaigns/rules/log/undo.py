"""What undo means for a campaign. The table does the undoing."""

from datetime import datetime

from companion.campaigns.rules.facts import (
    BacksChanged,
    CampaignOpened,
    CardsPutBack,
    ClockSteppedBack,
    Fact,
    GapExcluded,
    Paused,
    PiecesHeld,
    RecapWritten,
    Resumed,
)
from companion.campaigns.rules.sheet.clock import gap_since_the_end
from companion.campaigns.rules.state import Campaign, Status

Lasting = (
    CampaignOpened
    | Paused
    | Resumed
    | GapExcluded
    | ClockSteppedBack
    | CardsPutBack
    | BacksChanged
    | RecapWritten
    | PiecesHeld
)


def survives_undo(fact: Fact) -> bool:
    """Undo passes over pauses and resumes: they are time that really went by. Nor can it move cardboard.

    Backs and recaps are typed beside the game, and mended where they are typed. Dealing is no play.
    """
    return isinstance(fact, Lasting)


def after_undo(before: Campaign, after: Campaign, now: datetime) -> list[Fact]:
    """Undoing the end of a story reopens it."""
    reopened = after.latest
    if reopened is None or reopened.status is Status.FINISHED:
        return []
    ended = before.sheet(reopened.story)
    return gap_since_the_end(ended, now) if ended else []
