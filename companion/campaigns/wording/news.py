"""The banner above the keypad: what has just happened, and what to do about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from companion.campaigns.models import HintTick
from companion.campaigns.rules import facts
from companion.campaigns.rules.cards.box import Kind
from companion.campaigns.rules.facts import CardRead, Result
from companion.campaigns.rules.reached import RoomInReach
from companion.campaigns.rules.sheet.score import ERROR_MINUTES, HINT_MINUTES
from companion.campaigns.rules.state import Ladder, Sheet, Status
from companion.campaigns.wording import rooms as room_words
from companion.campaigns.wording.going_back import steps_back

ERROR_TITLES = {
    None: gettext_noop("Error marked"),
    Result.NO_CARD: gettext_noop("No card %(code)s"),
    Result.WRONG_SYMBOL: gettext_noop("%(code)s has another symbol"),
    Result.WRONG_CARD: gettext_noop("%(code)s is not the next card"),
}


@dataclass(frozen=True)
class News:
    shape: Literal["right", "wrong", "ask", "fatal", "paused", "back", "swap", "read", "hint", "choice"]
    title: str
    lines: Sequence[str] = ()
    to_do: Sequence[str] = ()
    is_verdict: bool = False
    is_unchecked: bool = False  # the group has a symbol to look at
    rooms: Sequence[int] = ()  # those that it tells of, to be looked at on screen


def news(
    sheet: Sheet, swaps_due: Sequence[str], *, on_screen: bool, rooms: Sequence[RoomInReach] = ()
) -> News:
    latest = _latest(sheet, on_screen)
    if rooms:
        latest = _with_rooms(latest, sheet, rooms)
    reminder = _("Card %(code)s should have a red number. Swap it only if it is black.")
    to_do = [*latest.to_do, *(reminder % {"code": card} for card in swaps_due)]
    hold_up = _hold_up(sheet)
    if hold_up is None:
        return replace(latest, to_do=to_do)
    # These can be tapped while play is held up, and nothing else on the screen confirms them.
    if isinstance(sheet.news, facts.CardReplaced | facts.Retraced | facts.CardOverruled | facts.ChoiceMarked):
        return replace(hold_up, lines=[*hold_up.lines, latest.title], to_do=to_do)
    return hold_up


def _with_rooms(latest: News, sheet: Sheet, rooms: Sequence[RoomInReach]) -> News:
    """They take the place of the advice to read on, but not of a replacement."""
    numbers = room_words.new_envelopes(sheet)
    if not (new := [room for room in rooms if room.number in numbers]):
        return latest
    replaced = _replaced(sheet.news.cards) if isinstance(sheet.news, facts.CardsTaken) else []
    lines = [*replaced, " ".join(room_words.on_screen(new))]
    return replace(latest, lines=lines, rooms=[room.number for room in new])


def _hold_up(sheet: Sheet) -> News | None:
    if sheet.status is Status.PAUSED:
        since = sheet.pauses[-1].start
        marked = sum(error.at >= since for error in sheet.errors)
        line = _("Errors marked in this pause: %(count)d") % {"count": marked}
        return News("paused", _("Paused"), [line if marked else _("This time does not count.")])
    if sheet.question:
        title = _("Is there a card %(code)s?") % {"code": sheet.question}
        return News("ask", title, [_("Nothing is charged until you answer.")])
    if sheet.is_on_fatal_card:
        is_verdict = isinstance(sheet.news, facts.CardsTaken)
        return News("fatal", _("That was fatal"), [_("Going back costs nothing.")], is_verdict=is_verdict)
    return None


def where_to_read(ladder_card: str | None, tick: facts.Tick) -> str:
    values = {"booklet": HintTick.Level(tick.level).label, "card": ladder_card}
    if ladder_card:
        return _("Open the %(booklet)s booklet at card %(card)s.") % values
    return _("Open the %(booklet)s booklet at your puzzle’s card.") % values


def _latest(sheet: Sheet, on_screen: bool) -> News:
    match fact := sheet.news:
        case facts.CardsTaken(unchecked=True):
            line = _("It is in the deck. Check its corner against card %(first)s.") % {
                "first": sheet.codes[0]
            }
            title = _("Take card %(code)s") % {"code": fact.cards[-1].code}
            return News("right", title, [line], is_verdict=True, is_unchecked=True)
        case facts.CardsTaken():
            return _taken(fact.cards, sheet, on_screen, is_verdict=fact.typed)
        case facts.LocksOpened():
            return News(
                "right", _("%(code)s is right") % {"code": fact.code}, room_words.to_open(fact.envelopes)
            )
        case facts.ErrorMarked() | facts.CardOverruled():
            return News("wrong", _error_title(fact), [_one_error()], is_verdict=fact.code is not None)
        case facts.HintsTicked() | facts.HintReread() if sheet.ladders:
            return _hint(fact, sheet.ladders[-1])
        case facts.ChoiceMarked() if sheet.bookmarks:
            line = _("If it goes badly, open Menu and retrace your steps.")
            return News("choice", sheet.bookmarks[-1].word or _("Choice marked"), [line])
        case facts.PuzzleSolved():
            return News("right", _("Puzzle solved"), [_("Read on to the next one.")])
        case facts.Retraced():
            return _retraced(fact, sheet, on_screen)
        case facts.CardReplaced():
            return News(
                "swap", _("Card %(code)s is replaced") % {"code": fact.card}, [_("Later stories will know.")]
            )
        case _:
            return _waiting(sheet, on_screen)


def _waiting(sheet: Sheet, on_screen: bool) -> News:
    if on_screen:
        return News(
            "read", _("The clock is running"), [_("Read the card. A puzzle’s answer is four digits.")]
        )
    just_started = isinstance(sheet.news, facts.StoryStarted)
    title = _("Read card %(code)s") % {"code": sheet.codes[0]} if just_started else _("Play on")
    return News("read", title, [_("Story cards never need typing: only a puzzle’s answer.")])


def _taken(cards: Sequence[CardRead], sheet: Sheet, on_screen: bool, *, is_verdict: bool) -> News:
    code = {"code": cards[-1].code}
    if on_screen:
        lines = _replaced(cards)
        if len(sheet.trail) > 1 and sheet.trail[-2].card.kind is Kind.PUZZLE:
            return News("right", _("%(code)s is right") % code, lines or [_("Read on.")])
        task = _("Solve it, and type the code.") if cards[-1].kind is Kind.PUZZLE else _("Read on.")
        return News("swap" if lines else "read", _("Card %(code)s") % code, lines or [task])
    line = " ".join(room_words.to_take(cards, room_words.unlocked_by_last_card(sheet)))
    lines = [line or _("Read on to the next puzzle.")]
    return News("right", _("Take card %(code)s") % code, lines, is_verdict=is_verdict)


def _replaced(cards: Sequence[CardRead]) -> list[str]:
    return [_("Card %(code)s is replaced") % {"code": card} for each in cards for card in each.replaces]


def _hint(fact: facts.HintsTicked | facts.HintReread, ladder: Ladder) -> News:
    if not fact.ticks:
        return News("hint", _("That hint is paid once"), [_("You had taken it for this puzzle already.")])
    tick, minutes = fact.ticks[-1], sum(HINT_MINUTES[each.level] for each in fact.ticks)
    title = _("%(hint)s: +%(minutes)d min") % {"hint": HintTick.Level(tick.level).label, "minutes": minutes}
    text = tick.text or "".join(each.text for each in ladder.ticks if each.level == tick.level)
    return News("hint", title, [text or where_to_read(ladder.card, tick)])


def _error_title(error: facts.ErrorMarked | facts.CardOverruled) -> str:
    if isinstance(error, facts.ErrorMarked) and error.envelope:
        return _("%(code)s does not open room %(number)d") % {"code": error.code, "number": error.envelope}
    return _(ERROR_TITLES[error.result]) % {"code": error.code}


def _one_error() -> str:
    return _("One error: +%(minutes)d min") % {"minutes": ERROR_MINUTES}


def _retraced(fact: facts.Retraced, sheet: Sheet, on_screen: bool) -> News:
    knows_no_place = len(sheet.trail) == 1 and sheet.trail[0].card.kind is not Kind.CHOICE and not on_screen
    if fact.choice or knows_no_place:
        return News(
            "back",
            _("Back to the card where you chose"),
            [_("Put your discards back as far as that, and choose again.")],
        )
    title = _("Back at card %(code)s") % {"code": fact.card}
    if on_screen:
        return News("back", title, steps_back(fact.put_back, fact.swap_back))
    is_at_choice = sheet.trail[-1].card.kind is Kind.CHOICE
    line = _("Choose again.") if is_at_choice else _("Put your discards back as far as the choice.")
    return News("back", title, [line])
