"""What the news says of envelopes that have just been handed out or unlocked."""

from collections.abc import Collection, Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.campaigns.rules import facts
from companion.campaigns.rules.reached import RoomInReach
from companion.campaigns.rules.state import Sheet


def new_envelopes(sheet: Sheet) -> list[int]:
    """Those that the last move has unlocked or handed out."""
    match fact := sheet.news:
        case facts.LocksOpened():
            return list(fact.envelopes)
        case facts.StoryStarted():
            return list(fact.card.envelopes)
        case facts.CardsTaken():
            handed_out = (number for card in fact.cards for number in card.envelopes)
            return list(dict.fromkeys((*unlocked_by_last_card(sheet), *handed_out)))
        case _:
            return []


def unlocked_by_last_card(sheet: Sheet) -> list[int]:
    last = sheet.trail[-1]
    return [
        each.envelope for each in sheet.unlocks if (each.step, each.code) == (last.number, last.card.code)
    ]


def on_screen(rooms: Iterable[RoomInReach]) -> list[str]:
    return [_state_of(room) for room in rooms]


def to_open(envelopes: Iterable[int]) -> list[str]:
    """Beside cardboard we cannot tell which envelopes the group holds."""
    return [_("If you have envelope %(number)d, open it now.") % {"number": number} for number in envelopes]


def to_take(cards: Sequence[facts.CardRead], unlocked: Collection[int]) -> list[str]:
    """For a group with cardboard."""
    locked = [number for card in cards for number in card.locked]
    others = [str(number) for card in cards for number in card.envelopes if number not in locked]
    sealed = (number for number in locked if number not in unlocked)
    return [
        *to_open(unlocked),
        *([_in_play(others)] if others else []),
        *(_("Take envelope %(number)d, and do not open it.") % {"number": number} for number in sealed),
    ]


def _in_play(numbers: Sequence[str]) -> str:
    words = ngettext("Envelope %(list)s is in play.", "Envelopes %(list)s are in play.", len(numbers))
    return words % {"list": ", ".join(numbers)}


def _state_of(room: RoomInReach) -> str:
    name = room.front.title or _("Room %(number)s") % {"number": room.number}
    return (_("%(room)s: locked.") if room.is_locked else _("%(room)s: open.")) % {"room": name}
