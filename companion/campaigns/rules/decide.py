"""The one entry for every move: it gives the facts that follow from it, or raises a Refusal."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce

from companion.campaigns.rules import clock, codes, corrections, moves, replacing
from companion.campaigns.rules.box import Box
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import CampaignOpened, Fact
from companion.campaigns.rules.hints import take_hint
from companion.campaigns.rules.jottings import jot
from companion.campaigns.rules.overruling import overrule
from companion.campaigns.rules.paper import enter_paper_sheet
from companion.campaigns.rules.refusal import Refusal, Why
from companion.campaigns.rules.retracing import retrace
from companion.campaigns.rules.state import Campaign, Verdict


@dataclass(frozen=True)
class Decision:
    facts: tuple[Fact, ...] = ()
    remark: Verdict | None = None  # a verdict that changes nothing, for the sender alone


def open_campaign(first_story: int | None, box: Box) -> CampaignOpened:
    story = 1 if first_story is None else first_story
    if story not in box.stories:
        raise Refusal(Why.NO_SUCH_STORY, story=story)
    return CampaignOpened(story)


def decide(campaign: Campaign, move: moves.Move, box: Box, now: datetime) -> Decision:
    if isinstance(move, moves.CheckCode | moves.TakeHint) and move.resume:
        resumed = clock.resume(campaign, now)
        if resumed and isinstance(move, moves.CheckCode) and not move.code:
            return Decision(tuple(resumed))
        then = decide(reduce(evolve, resumed, campaign), replace(move, resume=False), box, now)
        return Decision((*resumed, *then.facts), then.remark)
    outcome = _outcome(campaign, move, box, now)
    return Decision(remark=outcome) if isinstance(outcome, Verdict) else Decision(tuple(outcome))


def _outcome(campaign: Campaign, move: moves.Move, box: Box, now: datetime) -> list[Fact] | Verdict:  # noqa: C901
    match move:
        case moves.CheckCode():
            return codes.check_code(campaign, move.code, box, now)
        case moves.Confirm():
            return codes.confirm(campaign, move, box, now)
        case moves.WithdrawQuestion():
            return codes.withdraw_question(campaign)
        case moves.MarkError():
            return codes.mark_error(campaign, now)
        case moves.MarkSolved():
            return codes.mark_solved(campaign, box, now)
        case moves.Overrule():
            return overrule(campaign, move.code, box, now)
        case moves.TakeHint():
            return take_hint(campaign, move, box, now)
        case moves.Replace():
            return replacing.replace_card(campaign, move, box)
        case moves.SwapBack():
            return replacing.swap_back(campaign, move)
        case moves.Retrace():
            return retrace(campaign, move, box, now)
        case moves.Start():
            return clock.start(campaign, move.story, box, now)
        case moves.Pause():
            return clock.pause(campaign, now)
        case moves.Resume():
            return clock.resume(campaign, now)
        case moves.End():
            return clock.end(campaign, box, now)
        case moves.Reopen():
            return clock.reopen(campaign, box, now)
        case moves.EnterPaperSheet():
            return enter_paper_sheet(campaign, move, box, now)
        case moves.CorrectTimes():
            return corrections.correct_times(campaign, move, now)
        case moves.Strike():
            return corrections.strike(campaign, move)
        case _:
            return jot(campaign, move, box)
