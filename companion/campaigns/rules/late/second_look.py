"""Codes that were judged while a card or a solved puzzle was still waiting on another device."""

from datetime import datetime
from functools import reduce

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.verdicts import check_code
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.decide import Aside
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.evolve.base import on_latest
from companion.campaigns.rules.facts import (
    CardsTaken,
    ErrorMarked,
    ErrorStruck,
    Fact,
    LocksOpened,
    PuzzleSolved,
    Result,
)
from companion.campaigns.rules.state import Campaign, Sheet, Verdict


def second_look(
    line: Campaign, sheet: Sheet, box: Box, at: datetime, *, swaps_back: bool
) -> tuple[list[Fact], Aside | None]:
    """Facts that give back each minute which is no longer certain, and what to say about it.

    `line` is the campaign just after the late tap, and `sheet` is its story as it is recorded now. Once the
    group has moved again, the app knew where it was, unless the tap swaps back a card: then it may have
    gone by the wrong face.
    """
    mended: list[Fact] = []
    right, in_doubt = list[str](), list[str]()
    for error in sheet.errors:
        if error.at <= at or not error.code or error.admitted or error.by_overrule:
            continue
        if sheet.moved_between(at, error.at):
            taken: list[Fact] | None = [] if swaps_back and error.result is Result.WRONG_CARD else None
        else:
            taken = _judged_again(line, error.code, box, error.at)
        if taken is None:
            continue
        (right if taken else in_doubt).append(error.code)
        # If it may have been right, the group may be anywhere ahead.
        moved = taken or [PuzzleSolved(error.at)]
        mended += [ErrorStruck(sheet.story, error.number), *moved]
        line = reduce(evolve, moved, line)
    if in_doubt:
        return mended, Aside("in_doubt", ", ".join(in_doubt))
    return mended, Aside("right_after_all", ", ".join(right)) if right else None


def _judged_again(line: Campaign, code: str, box: Box, at: datetime) -> list[Fact] | None:
    """The facts that take a right code, no facts for a doubtful one, and None if the error stands."""
    try:
        # It was judged, so the clock was running, even if the Resume is still on its way.
        outcome = check_code(on_latest(line, pauses=()), code, box, at)
    except Refusal:
        return None
    if isinstance(outcome, Verdict):
        return None if outcome.result is Result.ALREADY_TRIED else []
    if any(isinstance(fact, ErrorMarked) for fact in outcome):
        return None
    match outcome:
        case [CardsTaken(unchecked=False) | LocksOpened(), *_]:
            return outcome
        case _:
            return []
