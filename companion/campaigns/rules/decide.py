"""The one entry for every move: it gives the facts that follow from it, or raises a Refusal."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from typing import Literal, assert_never

from companion.campaigns.rules import moves
from companion.campaigns.rules.cards import backs, bookmarks, replacing, verdicts
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.cards.overruling import overrule
from companion.campaigns.rules.cards.retracing import put_back, retrace
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import CampaignOpened, Fact
from companion.campaigns.rules.sheet import clock, corrections, marks
from companion.campaigns.rules.sheet.hints import reread_hint, take_hint
from companion.campaigns.rules.sheet.paper import enter_paper_sheet
from companion.campaigns.rules.state import Campaign, Verdict
from companion.campaigns.rules.table_top import dealing, envelopes, items_and_notes, recap


@dataclass(frozen=True)
class Aside:
    """What the sender of a late tap would not expect of it."""

    what: Literal["went_back", "right_after_all", "in_doubt", "charged", "same_error", "same_hint"]
    code: str = ""


@dataclass(frozen=True)
class Decision:
    facts: tuple[Fact, ...] = ()
    remark: Verdict | None = None  # a verdict that changes nothing, for the sender alone
    aside: Aside | None = None
    is_backdated: bool = False
    left_out: tuple[Refusal, ...] = ()  # of a list, what could not be done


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
    if isinstance(move, moves.ChangeBacks):
        changed, left_out = backs.change_backs(campaign, move, box)
        return Decision(tuple(changed), left_out=tuple(left_out))
    outcome = _outcome(campaign, move, box, now)
    return Decision(remark=outcome) if isinstance(outcome, Verdict) else Decision(tuple(outcome))


def _outcome(campaign: Campaign, move: moves.WholeMove, box: Box, now: datetime) -> list[Fact] | Verdict:  # noqa: C901
    match move:
        case moves.TryLock():
            return verdicts.try_lock(campaign, move, box, now)
        case moves.CheckCode():
            return verdicts.check_code(campaign, move.code, box, now, move.found)
        case moves.Confirm():
            return verdicts.confirm(campaign, move, box, now)
        case moves.WithdrawQuestion():
            return verdicts.withdraw_question(campaign)
        case moves.MarkError():
            return marks.mark_error(campaign, now, move.story)
        case moves.MarkSolved():
            return marks.mark_solved(campaign, box, now)
        case moves.Overrule():
            return overrule(campaign, move.code, box, now, move.found)
        case moves.TakeHint():
            return take_hint(campaign, move, box, now)
        case moves.RereadHint():
            return reread_hint(campaign, box)
        case moves.MarkChoice():
            return bookmarks.mark_choice(campaign, move.word, box, now)
        case moves.NameChoice():
            return bookmarks.name_choice(campaign, move.word)
        case moves.WriteRecap():
            return recap.write_recap(campaign, move, box)
        case moves.Replace():
            return replacing.replace_card(campaign, move, box)
        case moves.SwapBack():
            return replacing.swap_back(campaign, move)
        case moves.Retrace():
            return retrace(campaign, move, box, now)
        case moves.PutBack():
            return put_back(campaign)
        case moves.Start():
            return clock.start(campaign, move.story, box, now)
        case moves.Pause():
            return clock.pause(campaign, now)
        case moves.Resume():
            return clock.resume(campaign, now)
        case moves.End():
            return clock.end(campaign, box, now, abandoned=bool(move.abandoned))
        case moves.Reopen():
            return clock.reopen(campaign, box, now)
        case moves.EnterPaperSheet():
            return enter_paper_sheet(campaign, move, box, now)
        case moves.CorrectTimes():
            return corrections.correct_times(campaign, move, now)
        case moves.Strike():
            return corrections.strike(campaign, move)
        case _:
            return decide_table_top(campaign, move, box)


def decide_table_top(campaign: Campaign, move: moves.TableTopMove, box: Box) -> list[Fact]:
    story, part = guards.story_and_part(campaign, box)
    match move:
        case moves.MarkEnvelope():
            return envelopes.mark_envelope(campaign, move, story, part)
        case moves.StrikeEnvelope():
            return envelopes.strike_envelope(campaign, move, part)
        case moves.PackAway():
            return envelopes.pack_away(campaign)
        case moves.KeepItem():
            return items_and_notes.keep_item(move, part)
        case moves.HoldPieces():
            return dealing.hold_pieces(campaign, move, part, box)
        case moves.WriteNote():
            return items_and_notes.write_note(move, story)
        case moves.StrikeItem():
            return items_and_notes.strike_item(campaign, move)
        case moves.StrikeNote():
            return items_and_notes.strike_note(campaign, move)
        case _:
            assert_never(move)
