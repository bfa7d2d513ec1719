"""Checking a code, answering the question about one, and the two marks that need no code."""

from datetime import datetime

from companion.campaigns.rules import guards
from companion.campaigns.rules.box import Box
from companion.campaigns.rules.digits import read_code
from companion.campaigns.rules.facts import (
    ErrorMarked,
    Fact,
    PuzzleSolved,
    QuestionAsked,
    QuestionWithdrawn,
    Result,
)
from companion.campaigns.rules.knowledge import Knowledge
from companion.campaigns.rules.moves import Confirm
from companion.campaigns.rules.refusal import Refusal, Why
from companion.campaigns.rules.state import Campaign, Sheet, Verdict
from companion.campaigns.rules.taking import take
from companion.campaigns.rules.verdicts import judge
from companion.campaigns.rules.way_on import way_on


def check_code(campaign: Campaign, typed: str, box: Box, now: datetime) -> list[Fact] | Verdict:
    """The facts of a code, or a bare verdict where it changes nothing."""
    code = read_code(typed)
    sheet = guards.sheet_in_play(campaign)
    known = Knowledge.of(campaign, box, sheet.part)
    way = way_on(sheet, known)
    match result := judge(code, campaign, box, known, way):
        case Result.ALREADY_TAKEN | Result.ALREADY_TRIED:
            return Verdict(code, result)
        case Result.ACCEPTED:
            return take(code, sheet, way, known, now)
        case Result.ASK:
            return [] if sheet.question == code else [QuestionAsked(code)]
        case _:
            return [ErrorMarked(now, code, result)]


def confirm(campaign: Campaign, move: Confirm, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    code = _open_question(sheet)
    if move.found != "yes":
        return [ErrorMarked(now, code, Result(move.found))]
    known = Knowledge.of(campaign, box, sheet.part)
    return take(code, sheet, way_on(sheet, known), known, now)


def withdraw_question(campaign: Campaign) -> list[Fact]:
    return [QuestionWithdrawn(_open_question(guards.open_sheet(campaign)))]


def mark_error(campaign: Campaign, now: datetime) -> list[Fact]:
    guards.open_sheet(campaign)
    return [ErrorMarked(now)]


def mark_solved(campaign: Campaign, box: Box, now: datetime) -> list[Fact]:
    sheet = guards.open_sheet(campaign)
    guards.require_cardboard(box)
    if sheet.is_on_fatal_card:
        raise Refusal(Why.RETRACE_FIRST)
    return [PuzzleSolved(now)]


def _open_question(sheet: Sheet) -> str:
    if sheet.question is None:
        raise Refusal(Why.NO_QUESTION)
    return sheet.question
