"""Cards, solved puzzles, replacements and retraces that take their place in a trail by their time.

Where the group has not moved since, they are folded like any other. See also `backdated_marks`.
"""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from itertools import count, takewhile

from companion.campaigns.rules import facts
from companion.campaigns.rules.cards.box import Kind
from companion.campaigns.rules.evolve.backdated_marks import NO_PUZZLE, stands_as_at
from companion.campaigns.rules.evolve.base import apply, on_latest, on_sheet
from companion.campaigns.rules.evolve.bookmarks import before_later_bookmarks, bookmarks_left_by
from companion.campaigns.rules.evolve.trail import (
    answers_a_puzzle,
    sending_back,
    swapped_back,
    with_replacements,
    with_replacements_of,
)
from companion.campaigns.rules.state import Campaign, DeadEnd, Replacement, Solve, Step


@apply.register
def _cards(fact: facts.CardsBackdated, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None:
        return campaign
    if stands_as_at(sheet, fact.at):
        return _as_usual(facts.CardsTaken, fact, campaign, answers=fact.cards[-1].code)
    if sheet.was_in_dead_end(fact.at, fact.cards):
        return campaign
    split = sheet.place_of(sheet.step_at(fact.at).number) + 1
    earlier, later = sheet.trail[:split], list(sheet.trail[split:])
    steps, numbers = list[Step](), count(sheet.serial + 1)
    for card in fact.cards:
        # Someone may have typed it again on a device that had the network.
        twin = next((step for step in later if step.card.code == card.code), None)
        if twin:
            later.remove(twin)
        step = twin or Step(
            next(numbers), card, fact.at, False, sheet.serial + 1, NO_PUZZLE, had_current=False
        )
        steps.append(replace(step, at=fact.at, typed=step.typed or (fact.typed and card is fact.cards[-1])))
    # Cards that were worked out without this one are on a way that did not pass it, or did not know of it.
    unsure = takewhile(lambda step: not step.typed and step.number != steps[-1].number, sheet.trail[split:])
    guessed = [step for step in unsure if step in later]
    called_for = {card for step in guessed for card in step.card.replaces}
    campaign = swapped_back(campaign, sheet.part, called_for)
    later = [_as_it_was(step, fact.at, called_for) for step in later if step not in guessed]
    solves = [solve for solve in sheet.solves if solve.number != steps[-1].number]
    if answers_a_puzzle(fact, earlier[-1].card):
        solves.append(Solve(steps[-1].number, fact.at, fact.cards[-1].code))
    campaign = on_sheet(
        campaign,
        fact.story,
        trail=(*earlier, *steps, *later),
        solves=_in_order(solves),
        serial=next(numbers) - 1,
    )
    return with_replacements_of((step for step in steps if step.number > sheet.serial), campaign, sheet)


@apply.register
def _solve(fact: facts.SolveBackdated, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None:
        return campaign
    if stands_as_at(sheet, fact.at):
        return _as_usual(facts.PuzzleSolved, fact, campaign)
    solve = Solve(sheet.serial + 1, fact.at)
    campaign = on_sheet(campaign, fact.story, solves=_in_order([*sheet.solves, solve]), serial=solve.number)
    place = sheet.place_of(sheet.step_at(fact.at).number)
    guessed = list(takewhile(lambda step: not step.typed, sheet.trail[place + 1 :]))
    has_a_puzzle = any(step.card.kind is Kind.PUZZLE for step in (sheet.trail[place], *guessed))
    called_for = {card for step in guessed for card in step.card.replaces}
    # They came by a puzzle. If this route has one too, theirs may be another: its replacements are in doubt.
    if (has_a_puzzle and not called_for) or sheet.was_in_dead_end(fact.at):
        return campaign
    trail = tuple(_as_it_was(step, fact.at, called_for) for step in sheet.trail if step not in guessed)
    return on_sheet(swapped_back(campaign, sheet.part, called_for), fact.story, trail=trail)


@apply.register
def _replacement(fact: facts.ReplacementBackdated, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None or fact.card in campaign.replaced(fact.part):
        return campaign
    made = Replacement(fact.part, fact.card, fact.story, sheet.step_at(fact.at).number)
    campaign = before_later_bookmarks(campaign, fact.at, replaced=(fact.card,))
    return with_replacements(campaign, fact.story, (made,))


@apply.register
def _retrace(fact: facts.RetraceBackdated, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    target = sheet.last_met(fact.card, fact.at) if sheet else None
    if sheet is None or target is None:
        return campaign
    if stands_as_at(sheet, fact.at):
        return _as_usual(facts.Retraced, replace(fact, step=target.number), campaign)
    gone = [step for step in sheet.trail[sheet.place_of(target.number) + 1 :] if step.at <= fact.at]
    # What was recorded while the dead end still stood was worked out from there: only its codes are sure.
    first_gone = min((step.number for step in gone), default=sheet.serial)
    gone += [
        step for step in sheet.trail if step.at > fact.at and step.number > first_gone and not step.typed
    ]
    numbers = {step.number for step in gone}
    kept = (step for step in sheet.trail if step.number not in numbers)
    trail = tuple(_as_it_was(step, fact.at, fact.swap_back) for step in kept)
    dead_ends = sorted((*sheet.dead_ends, DeadEnd(target.number, fact.at)), key=lambda each: each.at)
    called_for = {card for step in gone for card in step.card.replaces}
    campaign = swapped_back(campaign, sheet.part, called_for)
    bookmarks = bookmarks_left_by(fact, sheet, sheet.place_of(target.number))
    campaign = on_sheet(campaign, fact.story, trail=trail, dead_ends=tuple(dead_ends), bookmarks=bookmarks)
    put_back = tuple(code for code in fact.put_back if all(step.card.code != code for step in trail))
    return sending_back(campaign, sheet, put_back, fact.swap_back)


def _as_usual(
    kind: type,
    fact: facts.CardsTaken | facts.PuzzleSolved | facts.Retraced,
    campaign: Campaign,
    answers: str = "",
) -> Campaign:
    """What others have marked or asked since belongs to the place that this leads to."""
    before = campaign.sheets[-1]
    campaign = apply.dispatch(kind)(fact, campaign)
    sheet = campaign.sheets[-1]
    errors = (replace(each, puzzle=sheet.puzzle) if each.at > fact.at else each for each in sheet.errors)
    ladders = (
        replace(each, last_climbed=sheet.position) if each.ticks[-1].at > fact.at else each
        for each in sheet.ladders
    )
    campaign = on_latest(campaign, errors=tuple(errors), ladders=tuple(ladders))
    if before.question in (None, answers):
        return campaign
    return on_latest(campaign, question=before.question, verdict=before.verdict)


def _as_it_was(step: Step, since: datetime, black: Collection[str]) -> Step:
    """A card that was taken after being swapped back did not have the face that was recorded."""
    was_black = step.at > since and step.card.code in black
    return replace(step, card=facts.CardRead(step.card.code)) if was_black else step


def _in_order(solves: list[Solve]) -> tuple[Solve, ...]:
    return tuple(sorted(solves, key=lambda solve: solve.at))
