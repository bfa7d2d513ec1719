"""A tap that was set aside, and that its sender wants counted all the same."""

from dataclasses import replace

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.digits import read_code
from companion.campaigns.rules.checks.refusal import Overtaken, Refusal
from companion.campaigns.rules.decide import Decision, decide
from companion.campaigns.rules.evolve.base import on_latest
from companion.campaigns.rules.facts import FINDINGS
from companion.campaigns.rules.late.backdating import TapMoment
from companion.campaigns.rules.late.judging import InPlay, decide_then
from companion.campaigns.rules.log.staleness import is_same_story
from companion.campaigns.rules.state import Campaign, Status


def count_anyway(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    """At its moment if it can be, and else as things stand, but never in a later story."""
    was = moment.then.latest or campaign.latest
    if was and was.ended_at and isinstance(move, moves.End):
        return Decision()
    if isinstance(move, moves.Confirm) and move.code:
        move = moves.CheckCode(move.code, found=move.found)
    if isinstance(move, moves.CheckCode) and was and was.question == move.code:
        # The tap's own first arrival asked this, and nobody answered.
        moment = replace(moment, then=on_latest(moment.then, question=None))
    try:
        pressed = _past_the_clock(move, moment.then)
        decision = decide_then(campaign, pressed, box, moment)
    except (Refusal, Overtaken) as reason:
        if was and isinstance(move, moves.TakeHint):
            # The puzzle in hand may be a later one, so this is only a tick.
            tick = replace(move, story=move.story or was.story, forgotten=True, resume=False)
            return decide(campaign, tick, box, moment.at)
        is_past = isinstance(move, InPlay) and was is not None and was.story + 1 < campaign.next_story
        if is_past or (isinstance(reason, Refusal) and is_same_story(moment.then, campaign)):
            raise
        pressed = _past_the_clock(move, campaign)
        decision = decide(campaign, pressed, box, moment.at)
    if isinstance(move, moves.CheckCode) and isinstance(pressed, moves.MarkError):
        return replace(decision, facts=tuple(_with_its_code(fact, move) for fact in decision.facts))
    # Only a card shows that someone else's pause was over.
    if pressed == move or any(isinstance(fact, facts.CardsTaken) for fact in decision.facts):
        return decision
    kept = (fact for fact in decision.facts if not isinstance(fact, facts.Resumed))
    return replace(decision, facts=tuple(kept))


def _with_its_code(fact: facts.Fact, move: moves.CheckCode) -> facts.Fact:
    """So that trying the code again is free."""
    if not isinstance(fact, facts.ErrorMarked) or not move.found:
        return fact
    return replace(fact, code=read_code(move.code), result=FINDINGS[move.found], found=FINDINGS[move.found])


def _past_the_clock(move: moves.Move, campaign: Campaign) -> moves.Move:
    """The same mark, made so that neither a pause nor the end of its story refuses it."""
    sheet = campaign.latest
    if sheet is None:
        return move
    is_closed = sheet.ended_at or sheet.is_on_fatal_card
    match move:
        case moves.MarkError(story=None) | moves.CheckCode(found="no_card" | "wrong_symbol") if is_closed:
            return moves.MarkError(sheet.story)
        case moves.CheckCode() | moves.TakeHint() if sheet.status is Status.PAUSED:
            return replace(move, resume=True)
        case _:
            return move
