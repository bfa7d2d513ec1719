"""A tap that was made before what others have done since: judged as it would have been, then fitted in.

It reveals only what it would have revealed then, and takes back nothing that others did.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from functools import reduce
from typing import Any, TypeVar

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Overtaken
from companion.campaigns.rules.decide import Aside, Decision, decide
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.evolve.base import on_latest
from companion.campaigns.rules.facts import Fact
from companion.campaigns.rules.late.second_look import second_look
from companion.campaigns.rules.log.staleness import is_stale
from companion.campaigns.rules.sheet.hints import ladder_named
from companion.campaigns.rules.state import Campaign, Ladder, Pause, Sheet, Status
from companion.moments import Moment

Kind = TypeVar("Kind")
TapMoment = Moment[Campaign, Fact]
# What happens at the table at some moment. The other moves edit the record, and do that when they arrive.
InPlay = (
    moves.CheckCode
    | moves.Confirm
    | moves.MarkError
    | moves.MarkSolved
    | moves.TakeHint
    | moves.Replace
    | moves.Retrace
    | moves.Pause
    | moves.Resume
    | moves.End
)
# Two people who mark a hint this close together mean the same one.
AT_ONCE = timedelta(seconds=10)


def decide_then(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    was = moment.then.latest
    if not isinstance(move, InPlay) or was is None or getattr(move, "story", None) not in (None, was.story):
        return _as_it_arrives(campaign, move, box, moment)
    sheet = campaign.sheet(was.story)
    if sheet is None or sheet.trail[0].at != was.trail[0].at:
        raise Overtaken
    at = max(moment.at, was.moved_at)
    then = _still_paused(moment.then, at)
    # Within a pause it is kept too, since a Resume between the two may still be on its way.
    decision = (
        Decision((facts.Paused(was.story, at),)) if _pauses_again(move, then) else decide(then, move, box, at)
    )
    late = _LateTap(move, was, sheet, moment, at)
    mended, aside = second_look(reduce(evolve, decision.facts, then), sheet, box, at)
    backdated = tuple(map(late.backdate, (*decision.facts, *late.paid_twice(decision.facts), *mended)))
    return Decision(backdated, decision.remark, aside or late.aside(backdated), is_backdated=True)


def happened_by(move: Sequence[Fact], at: datetime) -> tuple[Fact, ...]:
    """A late tap also mends later moves: it strikes their errors, and dates their cards from their typing."""
    own = [fact for fact in move if not isinstance(fact, facts.ErrorStruck)]
    moments = [getattr(fact, "at", None) for fact in own]
    until = max(at, next(filter(None, moments), at))
    return tuple(fact for fact, moment in zip(own, moments, strict=True) if not moment or moment <= until)


def _as_it_arrives(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    if isinstance(move, moves.MarkEnvelope):
        marked = (fact for fact in moment.since or () if isinstance(fact, facts.EnvelopeMarked))
        if any(fact.envelope == move.envelope and fact.state is not move.state for fact in marked):
            raise Overtaken
    if isinstance(move, moves.WriteNote | moves.KeepItem | moves.MarkEnvelope):
        # Their facts name the story and the part.
        return replace(decide(moment.then, move, box, moment.at), is_backdated=True)
    if is_stale(move, moment.then, campaign):
        raise Overtaken
    return decide(campaign, move, box, moment.at)


def _pauses_again(move: moves.Move, then: Campaign) -> bool:
    return isinstance(move, moves.Pause) and then.sheets[-1].status is Status.PAUSED


def _still_paused(then: Campaign, at: datetime) -> Campaign:
    """A backdated pause already ends at someone's later card."""
    pauses = then.sheets[-1].pauses
    if pauses and pauses[-1].holds(at):
        return on_latest(then, pauses=(*pauses[:-1], Pause(pauses[-1].start)))
    return then


@dataclass(frozen=True)
class _LateTap:
    move: moves.Move
    was: Sheet
    sheet: Sheet
    moment: TapMoment
    at: datetime

    def backdate(self, fact: Fact) -> Fact:  # noqa: C901
        story = self.sheet.story
        match fact:
            case facts.CardsTaken():
                return facts.CardsBackdated(**_fields_of(fact, story=story))
            case facts.ErrorMarked():
                return facts.ErrorBackdated(**_fields_of(fact, story=story))
            case facts.PuzzleSolved():
                return facts.SolveBackdated(**_fields_of(fact, story=story))
            case facts.HintsTicked():
                return self._hints(fact)
            case facts.Retraced():
                return facts.RetraceBackdated(**_fields_of(fact, story=story))
            case facts.CardReplaced() if not self.sheet.was_in_dead_end(self.at):
                return facts.ReplacementBackdated(**_fields_of(fact, at=self.at))
            case facts.Paused() if self._times_are_as_recorded():
                return facts.PauseBackdated(story, fact.at, until=self._play_went_on())
            case facts.Resumed():
                return facts.ResumeBackdated(story, fact.at)
            case facts.StoryEnded() if self._times_are_as_recorded() and not self._played_on(fact.at):
                return facts.EndBackdated(**_fields_of(fact, story=story))
            case facts.QuestionAsked() if not self.sheet.ended_at and self.sheet.moved_at <= self.at:
                return fact
            case facts.ErrorStruck():
                return fact
            case _:
                raise Overtaken

    def paid_twice(self, decided: Sequence[Fact]) -> list[Fact]:
        """If someone has typed the same wrong code since, on the same puzzle, theirs was "already tried"."""
        codes = {fact.code for fact in decided if isinstance(fact, facts.ErrorMarked) and fact.code}
        return [
            facts.ErrorStruck(self.sheet.story, error.number)
            for error in self.sheet.errors
            if error.code in codes and error.at > self.at and not self.sheet.moved_between(self.at, error.at)
        ]

    def aside(self, backdated: Sequence[Fact]) -> Aside | None:
        match backdated:
            case [*_, facts.CardsTaken() as taken] if self.sheet.was_in_dead_end(self.at):
                return Aside("went_back", taken.cards[-1].code)
            case [*_, facts.HintsTicked() as hints]:
                paid = (len(each.ticks) for each in self.sheet.ladders if each.number == hints.ladder)
                return Aside("same_hint") if sum(paid) >= hints.ticks[-1].level else None
            case _:
                return None

    def _hints(self, fact: facts.HintsTicked) -> facts.HintsBackdated:
        """The ladder may have another number by now, and rungs below these may have been struck."""
        below = tuple(tick for each in self.was.ladders if each.number == fact.ladder for tick in each.ticks)
        same = (each for each in self.sheet.ladders if self._is_same_puzzle(each, fact, is_new=not below))
        number = next(same, ladder_named(self.sheet, "new")).number
        # Whatever stood then must stay apart from it, even if it has been undone since.
        if not below and any(each.number == number for each in self.was.ladders):
            number = max(each.number for each in (*self.was.ladders, *self.sheet.ladders)) + 1
        changes = {"ladder": number, "ticks": below + fact.ticks, "story": self.sheet.story}
        return facts.HintsBackdated(**_fields_of(fact, **changes))

    def _is_same_puzzle(self, ladder: Ladder, fact: facts.HintsTicked, *, is_new: bool) -> bool:
        if ladder.card and fact.card:
            return (ladder.card, ladder.supplementary) == (fact.card, fact.supplementary)
        if not is_new:
            return ladder.number == fact.ladder
        begun = ladder.ticks[0].at
        is_called_new = isinstance(self.move, moves.TakeHint) and self.move.puzzle == "new"
        is_apart = self.sheet.moved_between(self.at, begun) or (is_called_new and begun - self.at > AT_ONCE)
        return all(each.number != ladder.number for each in self.was.ladders) and not is_apart

    def _play_went_on(self) -> datetime | None:
        signs = (
            fact for fact in self.moment.since or () if isinstance(fact, facts.CardsTaken | facts.Resumed)
        )
        return min((fact.at for fact in signs if fact.at > self.at), default=None)

    def _times_are_as_recorded(self) -> bool:
        """Times that were typed in since may allow for this tap already."""
        return self.moment.anyway or all(
            each.story != self.sheet.story for each in self._since(facts.TimesCorrected)
        )

    def _played_on(self, end: datetime) -> bool:
        typed = self.move.code if isinstance(self.move, moves.CheckCode) else ""
        cards = (step for step in self.sheet.trail if step.at > end and step.typed)
        return bool(self._since(facts.StoryReopened)) or any(step.card.code != typed for step in cards)

    def _since(self, kind: type[Kind]) -> list[Kind]:
        return [fact for fact in self.moment.since or () if isinstance(fact, kind)]


def _fields_of(fact: Fact, **changes: object) -> dict[str, Any]:
    return {**{field.name: getattr(fact, field.name) for field in fields(fact)}, **changes}
