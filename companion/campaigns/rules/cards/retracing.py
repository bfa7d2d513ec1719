"""Going back to a card or a bookmark after a fatal choice. The clock runs on, and the marks stay."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from companion.campaigns.rules.cards.box import Box, Kind
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import read_code
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import (
    CardsPutBack,
    EnvelopeState,
    Fact,
    Retraced,
    Room,
    TableTopRestored,
    Thing,
)
from companion.campaigns.rules.moves import Retrace
from companion.campaigns.rules.state import Campaign, Replacement, Sheet, Step
from companion.campaigns.rules.table_top.envelopes import envelopes
from companion.campaigns.rules.table_top.items_and_notes import things_beyond


@dataclass(frozen=True, slots=True)
class WayBack:
    """Where a retrace leads, and all that it takes back."""

    step: Step
    choice: int  # the bookmark, counted from 1; 0 for the card itself
    word: str
    put_back: tuple[str, ...]
    swap_back: tuple[str, ...]
    rooms: tuple[Room, ...] = ()
    returned: tuple[Thing, ...] = ()
    regained: tuple[Thing, ...] = ()


def retrace(campaign: Campaign, move: Retrace, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    way = _way_meant(campaign, sheet, move)
    step = way.step
    retraced = Retraced(
        step.number, step.card.code, way.put_back, way.swap_back, now, box.on_screen, way.choice
    )
    restored = TableTopRestored(sheet.story, sheet.part, way.rooms, way.returned, way.regained)
    return [retraced, restored] if way.rooms or way.returned or way.regained else [retraced]


def way_to_card(
    campaign: Campaign, sheet: Sheet, step: Step, named: tuple[str, ...] | None = None
) -> WayBack:
    swap_back = _cards_to_swap_back(campaign, sheet, named, lambda each: made_since(each, step, sheet))
    return WayBack(step, 0, "", _cards_after(step, sheet), swap_back)


def way_to_bookmark(
    campaign: Campaign, sheet: Sheet, choice: int, named: tuple[str, ...] | None = None
) -> WayBack:
    bookmark = sheet.bookmarks[choice - 1]
    place = sheet.place_of_choice(bookmark)
    step = sheet.trail[place]

    def is_since(each: Replacement) -> bool:
        return made_since(each, step, sheet) if each.from_box else each.card not in bookmark.replaced

    # The cards that led on to the choice may have been worked out only afterwards.
    led_there = sheet.trail[sheet.place_of(bookmark.step) + 1 : place + 1]
    was = {room.envelope: room.state for room in bookmark.rooms}
    was |= {number: EnvelopeState.OPEN for each in led_there for number in each.card.envelopes}
    was |= {number: EnvelopeState.SEALED for each in led_there for number in each.card.locked}
    rooms = tuple(
        Room(each.number, state)
        for each in envelopes(campaign, sheet.part)
        if (state := was.get(each.number, EnvelopeState.PUT_BACK)) is not each.state
    )
    swap_back, things = _cards_to_swap_back(campaign, sheet, named, is_since), campaign.things(sheet.part)
    returned, regained = things_beyond(things, bookmark.things), things_beyond(bookmark.things, things)
    return WayBack(
        step, choice, bookmark.word, _cards_after(step, sheet), swap_back, rooms, returned, regained
    )


def put_back(campaign: Campaign) -> list[Fact]:
    sheet = guards.latest_sheet(campaign)
    return [CardsPutBack(sheet.story)] if sheet.has_something_to_do else []


def places_to_return_to(sheet: Sheet) -> list[Step]:
    """Each card of the trail where it was last met, less the fatal ones."""
    last_met = {step.card.code: step for step in sheet.trail if step.card.kind is not Kind.FATAL}
    return [step for step in sheet.trail if last_met.get(step.card.code) is step]


def last_choice(sheet: Sheet) -> Step | None:
    return next((step for step in reversed(sheet.trail) if step.card.kind is Kind.CHOICE), None)


def made_in(campaign: Campaign, sheet: Sheet) -> list[Replacement]:
    return [each for each in campaign.replacements if each.story == sheet.story and each.step]


def made_since(replacement: Replacement, step: Step, sheet: Sheet) -> bool:
    """What a card calls for is done as it is read. What the group tells us may have come after that."""
    made_at, place = sheet.place_of(replacement.step), sheet.place_of(step.number)
    return made_at > place if replacement.from_box else made_at >= place


def _way_meant(campaign: Campaign, sheet: Sheet, move: Retrace) -> WayBack:
    if move.card.strip():
        return way_to_card(campaign, sheet, _step_named(sheet, read_code(move.card)), move.swap_back)
    choice = move.choice or len(sheet.bookmarks)
    if choice > len(sheet.bookmarks):
        raise Refusal(Why.NO_SUCH_BOOKMARK)
    if choice:
        return way_to_bookmark(campaign, sheet, choice, move.swap_back)
    if step := last_choice(sheet):
        return way_to_card(campaign, sheet, step, move.swap_back)
    raise Refusal(Why.NO_CHOICE_KNOWN)


def _cards_after(target: Step, sheet: Sheet) -> tuple[str, ...]:
    kept = {step.card.code for step in sheet.trail[: sheet.place_of(target.number) + 1]}
    return tuple(code for code in dict.fromkeys(sheet.codes) if code not in kept)


def _step_named(sheet: Sheet, code: str) -> Step:
    for step in places_to_return_to(sheet):
        if step.card.code == code:
            return step
    raise Refusal(Why.NOT_AN_EARLIER_CARD, card=code)


def _cards_to_swap_back(
    campaign: Campaign, sheet: Sheet, named: tuple[str, ...] | None, is_since: Callable[[Replacement], bool]
) -> tuple[str, ...]:
    """What a card called for goes back with that card; for the rest, the group's word beats the order."""
    made = made_in(campaign, sheet)
    for card in named or ():
        if all(each.card != card for each in made):
            raise Refusal(Why.NOT_REPLACED_IN_THIS_STORY, card=card)

    def goes_back(each: Replacement) -> bool:
        if named is not None and each.card in named:
            return True
        return (each.from_box or named is None) and is_since(each)

    return tuple(each.card for each in made if goes_back(each))
