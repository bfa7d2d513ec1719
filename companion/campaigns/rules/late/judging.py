"""A tap is judged as it would have been then, so it reveals only what it would have revealed then."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Overtaken
from companion.campaigns.rules.decide import Decision, decide
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.evolve.base import on_latest, with_sheet
from companion.campaigns.rules.facts import Fact
from companion.campaigns.rules.late.backdating import LateTap, TapMoment
from companion.campaigns.rules.late.second_look import second_look
from companion.campaigns.rules.log.staleness import is_stale
from companion.campaigns.rules.sheet.shifting import shifted
from companion.campaigns.rules.state import Campaign, Pause, Sheet, Status

# What happens at the table at some moment. The other moves edit the record, and do that when they arrive.
InPlay = (
    moves.CheckCode
    | moves.Confirm
    | moves.MarkError
    | moves.MarkSolved
    | moves.TakeHint
    | moves.MarkChoice
    | moves.Replace
    | moves.Retrace
    | moves.Pause
    | moves.Resume
    | moves.End
)
# Only these can change the verdict on a later code.
MovesCards = facts.CardsTaken | facts.PuzzleSolved | facts.Retraced | facts.CardReplaced
OnTheTable = facts.EnvelopeMarked | facts.ItemKept


def decide_then(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    was = moment.then.latest
    if moment.since is None and not (_pauses_again(move, moment.then) and moment.has_waited):
        return decide(campaign, move, box, moment.at)
    if not isinstance(move, InPlay) or was is None or getattr(move, "story", None) not in (None, was.story):
        return _as_it_arrives(campaign, move, box, moment)
    sheet = campaign.sheet(was.story)
    if sheet is None or sheet.stamp != was.stamp:
        raise Overtaken
    was, at = _in_step_with(sheet, was, moment.at)
    then = _still_paused(with_sheet(moment.then, was), at)
    is_again = _pauses_again(move, then)
    decision = Decision((facts.Paused(was.story, at),)) if is_again else decide(then, move, box, at)
    late = LateTap(move, was, sheet, moment, at)
    own = tuple(map(late.backdate, decision.facts))
    mended, aside = list[Fact](), None
    if any(isinstance(fact, MovesCards) for fact in decision.facts):
        swaps_back = not campaign.replaced(sheet.part) <= reduce(evolve, own, campaign).replaced(sheet.part)
        line = reduce(evolve, decision.facts, then)
        mended, aside = second_look(line, sheet, box, at, swaps_back=swaps_back)
    backdated = (*own, *map(late.backdate, (*late.paid_twice(decision.facts), *mended)))
    return Decision(backdated, decision.remark, aside or late.aside(backdated), is_backdated=True)


def happened_by(move: Sequence[Fact], at: datetime) -> tuple[Fact, ...]:
    """A late tap also mends later moves: it strikes their errors, and dates their cards from their typing."""
    own = [fact for fact in move if not isinstance(fact, facts.ErrorStruck)]
    moments = [getattr(fact, "at", None) for fact in own]
    until = max(at, next(filter(None, moments), at))
    return tuple(fact for fact, moment in zip(own, moments, strict=True) if not moment or moment <= until)


def _as_it_arrives(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    if isinstance(move, moves.WriteNote | moves.KeepItem | moves.MarkEnvelope | moves.WriteRecap):
        # Their facts name the story and the part.
        decided = decide(moment.then, move, box, moment.at).facts
        if any(
            _is_outdated(fact, later, campaign, moment.at) for fact in decided for later in moment.since or ()
        ):
            raise Overtaken
        timed = (replace(each, at=moment.at) if isinstance(each, OnTheTable) else each for each in decided)
        return Decision(tuple(timed), is_backdated=True)
    if isinstance(move, moves.HoldPieces):
        # Dealt from what is left now. Nothing was built on it, so its device's next taps are still late.
        return replace(decide(campaign, move, box, moment.at), is_backdated=True)
    if is_stale(move, moment.then, campaign):
        raise Overtaken
    return decide(campaign, move, box, moment.at)


def _is_outdated(fact: Fact, later: Fact, campaign: Campaign, at: datetime) -> bool:
    """Whether it would take back what someone has done since, or belongs to a way that they have given up."""
    match fact, later:
        case facts.EnvelopeMarked(), facts.EnvelopeMarked():
            return fact.envelope == later.envelope and fact.state is not later.state
        case facts.RecapWritten(), facts.RecapWritten() if fact.story == later.story:
            answers = (
                (fact.character, later.character),
                (fact.chose, later.chose),
                (fact.left_off, later.left_off),
            )
            return any(None not in pair for pair in answers)
        case facts.EnvelopeMarked() | facts.ItemKept(), facts.Retraced() if later.choice:
            return any(
                each.at <= at for each in campaign.sheets[-1].bookmarks[later.choice - 1 : later.choice]
            )
        case _:
            return False


def _in_step_with(sheet: Sheet, was: Sheet, at: datetime) -> tuple[Sheet, datetime]:
    """A story that has been moved in time takes the tap along. A step of the clock is in `at` already."""
    moved_by = sheet.trail[0].at - was.trail[0].at
    stepped_back = max(sheet.stepped_back - was.stepped_back, timedelta())
    was = shifted(was, moved_by) if moved_by else was
    return was, max(at + moved_by + stepped_back, was.moved_at)


def _still_paused(then: Campaign, at: datetime) -> Campaign:
    """A backdated pause already ends at someone's later card."""
    pauses = then.sheets[-1].pauses
    if pauses and pauses[-1].holds(at):
        return on_latest(then, pauses=(*pauses[:-1], Pause(pauses[-1].start)))
    return then


def _pauses_again(move: moves.Move, then: Campaign) -> bool:
    """Such a Pause is recorded too, since a Resume between the two may still be on its way."""
    return isinstance(move, moves.Pause) and then.latest is not None and then.latest.status is Status.PAUSED
