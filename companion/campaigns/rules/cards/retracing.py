"""Going back to an earlier card after a fatal choice. The clock runs on, and the marks stay."""

from datetime import datetime

from companion.campaigns.rules.cards.box import Box, Kind
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import read_code
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import CardsPutBack, Fact, Retraced
from companion.campaigns.rules.moves import Retrace
from companion.campaigns.rules.state import Campaign, Replacement, Sheet, Step


def retrace(campaign: Campaign, move: Retrace, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    target = _step_named(sheet, read_code(move.card)) if move.card.strip() else last_choice(sheet)
    if target is None:
        raise Refusal(Why.NO_CHOICE_KNOWN)
    kept = {step.card.code for step in sheet.trail[: sheet.place_of(target.number) + 1]}
    put_back = tuple(code for code in dict.fromkeys(sheet.codes) if code not in kept)
    swap_back = _cards_to_swap_back(campaign, sheet, target, move.swap_back)
    return [Retraced(target.number, target.card.code, put_back, swap_back, now, stays_current=box.on_screen)]


def put_back(campaign: Campaign) -> list[Fact]:
    sheet = guards.latest_sheet(campaign)
    return [CardsPutBack(sheet.story)] if sheet.to_put_back or sheet.to_swap_back else []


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


def _step_named(sheet: Sheet, code: str) -> Step:
    for step in places_to_return_to(sheet):
        if step.card.code == code:
            return step
    raise Refusal(Why.NOT_AN_EARLIER_CARD, card=code)


def _cards_to_swap_back(
    campaign: Campaign, sheet: Sheet, target: Step, named: tuple[str, ...] | None
) -> tuple[str, ...]:
    """What a card called for goes back with that card; for the rest, the group's word beats the order."""
    made = made_in(campaign, sheet)
    for card in named or ():
        if all(each.card != card for each in made):
            raise Refusal(Why.NOT_REPLACED_IN_THIS_STORY, card=card)

    def goes_back(each: Replacement) -> bool:
        if named is not None and each.card in named:
            return True
        return (each.from_box or named is None) and made_since(each, target, sheet)

    return tuple(each.card for each in made if goes_back(each))
