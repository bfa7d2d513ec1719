"""The physical box wins: an error can become a taken card, and a taken card an error."""

from dataclasses import replace
from datetime import datetime

from companion.campaigns.rules.cards.box import Box, Kind
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.retracing import made_in
from companion.campaigns.rules.cards.taking import read_cards, take
from companion.campaigns.rules.cards.way_on import way_on
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import read_code
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import FINDINGS, CardOverruled, CardsTaken, ErrorOverruled, Fact
from companion.campaigns.rules.moves import Found
from companion.campaigns.rules.sheet.clock import reopening
from companion.campaigns.rules.state import Campaign, Error, Sheet, Status, Step


def overrule(
    campaign: Campaign, typed: str, box: Box, now: datetime, found: Found | None = None
) -> list[Fact]:
    sheet = guards.latest_sheet(campaign)
    guards.require_cardboard(box)
    code = _code_meant(sheet, typed)
    match standing_verdict(sheet, code):
        case Error() if found not in (None, "yes"):
            return []
        case Step() if found == "yes":
            return []
        case Error() as error:
            known = Knowledge.of(campaign, box, sheet.part)
            return [ErrorOverruled(error.number, code), *_take_after_all(code, error, sheet, known, now)]
        case Step() as step:
            given_back = _give_back(step, campaign, sheet, now)
            if found:  # they have it in hand, if it is there at all, and need no reminder
                put_back = tuple(card for card in given_back.put_back if card != code)
                given_back = replace(given_back, put_back=put_back, result=FINDINGS[found])
            if sheet.status is not Status.FINISHED or step.card.kind is not Kind.END:
                return [given_back]
            has_current = evolve(campaign, given_back).sheets[-1].has_current
            return [given_back, *reopening(sheet, now, keeps_current=has_current)]
        case _:
            raise Refusal(Why.NO_VERDICT_ON_CODE, code=code)


def standing_verdict(sheet: Sheet, code: str) -> Error | Step | None:
    """The latest error or typed card with this code that is still on the sheet."""
    verdicts: list[Error | Step] = [error for error in sheet.errors if error.code == code]
    verdicts += [step for step in sheet.trail if step.typed and step.card.code == code]
    return max(verdicts, key=lambda verdict: verdict.number, default=None)


def _code_meant(sheet: Sheet, typed: str) -> str:
    if typed.strip():
        return read_code(typed)
    if sheet.verdict is None:
        raise Refusal(Why.NOTHING_TO_OVERRULE)
    return sheet.verdict.code


def _take_after_all(code: str, error: Error, sheet: Sheet, known: Knowledge, now: datetime) -> list[Fact]:
    has_moved_on = error.puzzle != sheet.puzzle or sheet.status is Status.FINISHED
    if not has_moved_on:
        return take(code, sheet, way_on(sheet, known), known, now)
    if code in sheet.codes:
        return []
    # The group is past this card, so what lies ahead of it must not be used to judge their next code.
    cards = read_cards([code], known, sheet.trail)
    return [CardsTaken(cards, now, new_puzzle=False, becomes_current=False)]


def _give_back(step: Step, campaign: Campaign, sheet: Sheet, now: datetime) -> CardOverruled:
    """The card goes back with the cards between, and with the replacements that they called for."""
    between = range(step.first_of_move, step.number + 1)
    put_back = tuple(each.card.code for each in sheet.trail if each.number in between)
    swap_back = tuple(
        each.card for each in made_in(campaign, sheet) if each.from_box and each.step in between
    )
    return CardOverruled(step.number, step.card.code, put_back, swap_back, now)
