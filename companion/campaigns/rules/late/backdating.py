"""Fitting what a tap would have done then into a sheet that has moved on, and taking nothing back."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.checks.digits import plain_digits
from companion.campaigns.rules.checks.refusal import Overtaken
from companion.campaigns.rules.decide import Aside
from companion.campaigns.rules.facts import Fact
from companion.campaigns.rules.sheet.hints import ladder_named
from companion.campaigns.rules.state import Campaign, Ladder, Sheet
from companion.moments import Moment

Kind = TypeVar("Kind")
TapMoment = Moment[Campaign, Fact]
# Two people who mark a hint this close together mean the same one.
AT_ONCE = timedelta(seconds=10)


@dataclass(frozen=True)
class LateTap:
    move: moves.Move
    was: Sheet  # its story at its moment
    sheet: Sheet  # and now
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
            case facts.ChoiceMarked() if not self.sheet.was_in_dead_end(self.at):
                kept = (facts.Thing(each.text, each.envelope) for each in self._since(facts.ItemKept))
                return replace(fact, kept_since=tuple(kept))
            case facts.TableTopRestored():
                marked = {each.envelope for each in self._since(facts.EnvelopeMarked)}
                return replace(fact, rooms=tuple(room for room in fact.rooms if room.envelope not in marked))
            case facts.ErrorStruck() | facts.LocksOpened():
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
            case [*_, facts.CardsTaken() as taken] if self.sheet.was_in_dead_end(self.at, taken.cards):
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
        first_asked_for = max(tick.level for tick in ladder.ticks if tick.at == begun)
        reading = self.move.puzzle if isinstance(self.move, moves.TakeHint) else None
        is_called_new = reading == "new" or (reading == "by_rung" and first_asked_for <= fact.ticks[-1].level)
        is_apart = self.sheet.moved_between(self.at, begun) or (is_called_new and begun - self.at > AT_ONCE)
        return all(each.number != ladder.number for each in self.was.ladders) and not is_apart

    def _play_went_on(self) -> datetime | None:
        """Where no codes are typed, "Puzzle solved" stands for the next card."""
        kinds = facts.CardsTaken, facts.PuzzleSolved, facts.Resumed
        signs = (fact.at for fact in self.moment.since or () if isinstance(fact, kinds))
        return min((at for at in signs if at > self.at), default=None)

    def _times_are_as_recorded(self) -> bool:
        """Times that were typed in since may allow for this tap already."""
        corrected = (each.story for each in self._since(facts.TimesCorrected))
        return self.moment.anyway or self.sheet.story not in corrected

    def _played_on(self, end: datetime) -> bool:
        typed = plain_digits(self.move.code) if isinstance(self.move, moves.CheckCode) else ""
        cards = (step for step in self.sheet.trail if step.at > end and step.typed)
        return bool(self._since(facts.StoryReopened)) or any(step.card.code != typed for step in cards)

    def _since(self, kind: type[Kind]) -> list[Kind]:
        return [fact for fact in self.moment.since or () if isinstance(fact, kind)]


def _fields_of(fact: Fact, **changes: object) -> dict[str, Any]:
    return {**{field.name: getattr(fact, field.name) for field in fields(fact)}, **changes}
