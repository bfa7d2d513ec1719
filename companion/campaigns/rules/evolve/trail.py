"""Facts that lengthen and shorten the trail, and the replacements that come and go with it."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import pairwise

from companion.campaigns.rules import facts
from companion.campaigns.rules.cards.box import Kind
from companion.campaigns.rules.evolve.base import apply, on_latest, on_sheet
from companion.campaigns.rules.evolve.bookmarks import bookmarks_left_by
from companion.campaigns.rules.facts import Result
from companion.campaigns.rules.state import Campaign, DeadEnd, Error, Replacement, Sheet, Solve, Step, Verdict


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
        solves=(*sheet.solves, solve) if answers_a_puzzle(fact, sheet.current) else sheet.solves,
        serial=last,
        puzzle=last if fact.new_puzzle else sheet.puzzle,
        has_current=fact.becomes_current,
        has_returned=False,
        to_put_back=_less(sheet.to_put_back, [card.code for card in fact.cards]),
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
    error = Error(sheet.serial + 1, error_puzzle, fact.at, fact.code, fact.result, by_overrule=True)
    campaign = on_latest(
        campaign,
        trail=tuple(each for each in sheet.trail if each.number not in given_back),
        errors=(*sheet.errors, error),
        solves=tuple(solve for solve in sheet.solves if solve.number != fact.step),
        found_after_all=_less(sheet.found_after_all, [fact.code]),
        serial=error.number,
        puzzle=puzzle,
        has_current=step.had_current if steps_back else sheet.has_current,
        question=None,
        verdict=Verdict(fact.code, fact.result),
        news=fact,
    )
    return sending_back(campaign, sheet, fact.put_back, fact.swap_back)


@apply.register
def _puzzle_solved(fact: facts.PuzzleSolved, campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    puzzle = sheet.serial + 1
    solves = (*sheet.solves, Solve(puzzle, fact.at))
    return on_latest(
        campaign,
        solves=solves,
        puzzle=puzzle,
        serial=puzzle,
        has_current=False,
        has_returned=False,
        question=None,
        news=fact,
    )


@apply.register
def _retraced(fact: facts.Retraced, campaign: Campaign) -> Campaign:
    sheet = campaign.sheets[-1]
    campaign = on_latest(
        campaign,
        trail=sheet.trail[: sheet.place_of(fact.step) + 1],
        bookmarks=bookmarks_left_by(fact, sheet, sheet.place_of(fact.step)),
        puzzle=sheet.serial + 1,
        serial=sheet.serial + 1,
        has_current=fact.stays_current,
        dead_ends=(*sheet.dead_ends, DeadEnd(fact.step, fact.at)),
        # Past a puzzle whose answer was not typed, the choice that they mean may be one that we never saw.
        has_returned=not any(solve.code is None and solve.number > fact.step for solve in sheet.solves),
        fatal_option=sheet.fatal_option if sheet.has_returned else _fatal_option(sheet),
        question=None,
        news=fact,
    )
    if fact.stays_current:  # on screen, there is no cardboard to move
        return swapped_back(campaign, sheet.part, fact.swap_back)
    return sending_back(campaign, sheet, fact.put_back, fact.swap_back)


@apply.register
def _cards_put_back(fact: facts.CardsPutBack, campaign: Campaign) -> Campaign:
    return on_sheet(
        campaign,
        fact.story,
        to_put_back=(),
        to_swap_back=(),
        rooms_to_restore=(),
        things_to_return=(),
        things_to_regain=(),
    )


@apply.register
def _card_replaced(fact: facts.CardReplaced, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    made = Replacement(fact.part, fact.card, fact.story, sheet.trail[-1].number if sheet else 0)
    return on_sheet(with_replacements(campaign, fact.story, (made,)), fact.story, news=fact)


@apply.register
def _replacement_struck(fact: facts.ReplacementStruck, campaign: Campaign) -> Campaign:
    campaign = swapped_back(campaign, fact.part, [fact.card])
    return on_latest(campaign, news=None) if campaign.sheets else campaign


def with_replacements_of(steps: Iterable[Step], campaign: Campaign, sheet: Sheet | None = None) -> Campaign:
    """The steps are on that sheet, by default the latest."""
    sheet = sheet or campaign.sheets[-1]
    made = tuple(
        Replacement(sheet.part, card, sheet.story, step.number, from_box=True)
        for step in steps
        for card in step.card.replaces
    )
    if not made:
        return campaign
    # The group may have told us of some of them already.
    campaign = swapped_back(campaign, sheet.part, [each.card for each in made])
    return with_replacements(campaign, sheet.story, made)


def with_replacements(campaign: Campaign, story: int, made: tuple[Replacement, ...]) -> Campaign:
    if sheet := campaign.sheet(story):
        to_swap_back = _less(sheet.to_swap_back, [each.card for each in made])
        campaign = on_sheet(campaign, story, to_swap_back=to_swap_back)
    return replace(campaign, replacements=campaign.replacements + made)


def sending_back(
    campaign: Campaign, sheet: Sheet, put_back: tuple[str, ...], swap_back: tuple[str, ...]
) -> Campaign:
    """The replacements go, and the sheet lists what the group has to do with its cardboard."""
    return on_sheet(
        swapped_back(campaign, sheet.part, swap_back),
        sheet.story,
        to_put_back=_less(sheet.to_put_back, put_back) + put_back,
        to_swap_back=_less(sheet.to_swap_back, swap_back) + swap_back,
    )


def answers_a_puzzle(taken: facts.CardsTaken, current: facts.CardRead | None) -> bool:
    led_here = taken.cards[-2] if len(taken.cards) > 1 else current
    return taken.typed and taken.new_puzzle and (led_here is None or led_here.kind in (None, Kind.PUZZLE))


def _fatal_option(sheet: Sheet) -> tuple[str, str] | None:
    links = reversed(list(pairwise(step.card for step in sheet.trail))) if sheet.is_on_fatal_card else ()
    return next(((card.code, option.code) for card, option in links if card.kind is Kind.CHOICE), None)


def swapped_back(campaign: Campaign, part: int, cards: Collection[str]) -> Campaign:
    kept = (each for each in campaign.replacements if each.part != part or each.card not in cards)
    return replace(campaign, replacements=tuple(kept))


def _less(cards: tuple[str, ...], gone: Collection[str]) -> tuple[str, ...]:
    return tuple(card for card in cards if card not in gone)
