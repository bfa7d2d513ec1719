"""Codes that were judged while a card or a solved puzzle was still waiting on another device."""

from datetime import datetime
from functools import reduce

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.verdicts import check_code
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import CardsTaken, ErrorMarked, ErrorStruck, Fact, Result
from companion.campaigns.rules.state import Campaign, Sheet, Verdict


def second_look(line: Campaign, sheet: Sheet, box: Box, at: datetime) -> tuple[list[Fact], str]:
    """Facts that give back each minute which is no longer certain, and the last such code.

    `line` is the campaign just after the late tap, and `sheet` is its story as it is recorded now. Once the
    group has moved again, the app knew where it was.
    """
    mended: list[Fact] = []
    code = ""
    for error in sheet.errors:
        if error.at <= at or not error.code or error.answered or error.by_overrule:
            continue
        if sheet.moved_between(at, error.at):
            break
        try:
            outcome = check_code(line, error.code, box, error.at)
        except Refusal:
            break
        if _is_still_wrong(outcome):
            continue
        taken = (
            outcome if isinstance(outcome, list) and outcome and isinstance(outcome[0], CardsTaken) else []
        )
        mended += [ErrorStruck(sheet.story, error.number), *taken]
        line, code = reduce(evolve, taken, line), error.code
    return mended, code


def _is_still_wrong(outcome: list[Fact] | Verdict) -> bool:
    if isinstance(outcome, Verdict):
        return outcome.result is Result.ALREADY_TRIED
    return any(isinstance(fact, ErrorMarked) for fact in outcome)
