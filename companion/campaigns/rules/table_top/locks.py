"""The locks on envelopes. A card hands one out sealed, and its code opens it at any time after that."""

from collections.abc import Iterable
from datetime import datetime

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.facts import CardRead, Fact, LocksOpened
from companion.campaigns.rules.state import Campaign
from companion.campaigns.rules.table_top.envelopes import cards_read, handed_out, unlocked


def locks_held(campaign: Campaign, part: int, box: Box) -> set[int]:
    """Opened since or not."""
    if box.on_screen:
        locked = {number for number, envelope in box.part(part).envelopes.items() if envelope.code}
        return locked.intersection(handed_out(campaign, part, box))
    return {number for card in cards_read(campaign, part) for number in card.locked}


def opened_on_screen(campaign: Campaign, part: int, box: Box) -> set[int]:
    """Also a lock that is newer than the group's way in: the open room, or the card whose number opens it."""
    written, held, opened = box.part(part), set[int](), unlocked(campaign, part)
    for card in cards_read(campaign, part):
        opened.update(set(card.envelopes) - set(card.locked))
        held.update(written.envelopes.keys() & (card.face_now(written) or card).envelopes)
        opened.update(number for number in held if written.envelopes[number].code == card.code)
    return opened


def locks_it_fits(code: str, campaign: Campaign, box: Box, taken: Iterable[CardRead] = ()) -> set[int]:
    """`taken` are the cards that this code takes.

    Beside cardboard a group reads cards without telling us, so it may hold any envelope of the part.
    """
    part = campaign.sheets[-1].part
    fitting = {number for number, envelope in box.part(part).envelopes.items() if envelope.code == code}
    if not fitting or not box.on_screen:
        return fitting
    return fitting & {*handed_out(campaign, part, box), *(each for card in taken for each in card.envelopes)}


def open_locks(
    code: str, campaign: Campaign, box: Box, now: datetime, taken: tuple[CardRead, ...] = ()
) -> list[Fact]:
    sheet = campaign.sheets[-1]
    fitting = locks_it_fits(code, campaign, box, taken)
    if not (shut := fitting and fitting - unlocked(campaign, sheet.part)):
        return []
    card = taken[-1] if taken else sheet.trail[-1].card
    return [LocksOpened(sheet.story, tuple(sorted(shut)), code, card.code, max(now, sheet.moved_at))]
