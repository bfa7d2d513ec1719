"""Facts that lengthen and shorten the trail, and the replacements that come and go with it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from companion.campaigns.rules import facts
from companion.campaigns.rules.cards.box import Kind
from companion.campaigns.rules.evolve.base import apply, on_latest, on_sheet
from companion.campaigns.rules.facts import Result
from companion.campaigns.rules.state import Campaign, Error, Replacement, Sheet, Solve, Step, Verdict


@apply.register
def _cards_taken(fact: facts.CardsTaken, campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    first, last = sheet.serial + 1, sheet.serial + len(fact.cards)
    steps = tuple(
        Step(number, card, fact.at, fact.typed and number == last, first, sheet.puzzle, sheet.has_current)
        for number, card in enumerate(fact.cards, first)
    )
    solve = Solve(last, fact.at, fact.cards[-1].code)
    campaign = on_latest(
        campaign,
        trail=sheet.trail + steps,
        solves=(*sheet.solves, solve) if _answers_a_puzzle(fact, sheet) else sheet.solves,
        serial=last,
        puzzle=last if fact.new_puzzle else sheet.puzzle,
        has_current=fact.becomes_current,
        question=None,
        verdict=Verdict(fact.cards[-1].code, Result.ACCEPTED) if fact.typed else sheet.verdict,
        news=fact,
    )
    return with_replacements_of(steps, campaign)


@apply.register
def _card_overruled(fact: facts.CardOverruled, campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    step = next(step for step in sheet.trail if step.number == fact.step)
    given_back = range(step.first_of_move, step.number + 1)
    was_last = step is sheet.trail[-1]
    steps_back = was_last and sheet.has_current
    puzzle = step.puzzle_before if steps_back else sheet.puzzle
    error_puzzle = puzzle if was_last else step.puzzle_before
    error = Error(sheet.serial + 1, error_puzzle, fact.at, fact.code, Result.WRONG_CARD, by_overrule=True)
    campaign = on_latest(
        campaign,
        trail=tuple(each for each in sheet.trail if each.number not in given_back),
        errors=(*sheet.errors, error),
        solves=tuple(solve for solve in sheet.solves if solve.number != fact.step),
        serial=error.number,
        puzzle=puzzle,
        has_current=step.had_current if steps_back else sheet.has_current,
        question=None,
        verdict=Verdict(fact.code, Result.WRONG_CARD),
        news=fact,
    )
    return _without(campaign, lambda each: each.part == sheet.part and each.card in fact.swap_back)


@apply.register
def _puzzle_solved(fact: facts.PuzzleSolved, campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    puzzle = sheet.serial + 1
    solves = (*sheet.solves, Solve(puzzle, fact.at))
    return on_latest(
        campaign, solves=solves, puzzle=puzzle, serial=puzzle, has_current=False, question=None, news=fact
    )


@apply.register
def _retraced(fact: facts.Retraced, campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    campaign = on_latest(
        campaign,
        trail=tuple(step for step in sheet.trail if step.number <= fact.step),
        puzzle=sheet.serial + 1,
        serial=sheet.serial + 1,
        has_current=fact.stays_current,
        question=None,
        news=fact,
    )
    return _without(campaign, lambda each: each.part == sheet.part and each.card in fact.swap_back)


@apply.register
def _card_replaced(fact: facts.CardReplaced, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    made = Replacement(fact.part, fact.card, fact.story, sheet.trail[-1].number if sheet else 0)
    return on_sheet(replace(campaign, replacements=(*campaign.replacements, made)), fact.story, news=fact)


@apply.register
def _replacement_struck(fact: facts.ReplacementStruck, campaign: Campaign) -> Campaign:
    campaign = _without(campaign, lambda each: (each.part, each.card) == (fact.part, fact.card))
    return on_latest(campaign, news=None) if campaign.sheets else campaign


def with_replacements_of(steps: Iterable[Step], campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    made = tuple(
        Replacement(sheet.part, card, sheet.story, step.number, from_box=True)
        for step in steps
        for card in step.card.replaces
    )
    if not made:
        return campaign
    # The group may have told us of some of them already.
    cards = {each.card for each in made}
    campaign = _without(campaign, lambda each: each.part == sheet.part and each.card in cards)
    return replace(campaign, replacements=campaign.replacements + made)


def _answers_a_puzzle(taken: facts.CardsTaken, before: Sheet) -> bool:
    led_here = taken.cards[-2] if len(taken.cards) > 1 else before.current
    return taken.typed and taken.new_puzzle and (led_here is None or led_here.kind in (None, Kind.PUZZLE))


def _without(campaign: Campaign, goes: Callable[[Replacement], bool]) -> Campaign:
    return replace(campaign, replacements=tuple(each for each in campaign.replacements if not goes(each)))
