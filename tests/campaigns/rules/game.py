"""A campaign played straight on the rules, with a clock that moves only when told to."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.campaigns.game import ASYLUM
from companion.campaigns.rules import moves
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.decide import decide, open_campaign
from companion.campaigns.rules.sheet.score import score
from companion.campaigns.rules.view import view
from companion.tables.history import Entry, History
from companion.tables.playing import Undo

EVENING = datetime(2025, 6, 14, 19, 0, tzinfo=UTC)
STEPS = {
    "start": moves.Start(),
    "yes": moves.Confirm("yes"),
    "no_card": moves.Confirm("no_card"),
    "error": moves.MarkError(),
    "solved": moves.MarkSolved(),
    "overrule": moves.Overrule(),
    "hint1": moves.TakeHint(1),
    "hint2": moves.TakeHint(2),
    "solution": moves.TakeHint(3),
    "retrace": moves.Retrace(),
    "choosing": moves.MarkChoice(),
    "other-puzzle": moves.RereadHint(),
    "pause": moves.Pause(),
    "resume": moves.Resume(),
    "end": moves.End(),
    "reopen": moves.Reopen(),
    "paper": moves.EnterPaperSheet("17:00", "17:50"),
    "undo": Undo(),
}


def move_for(step):
    if not isinstance(step, str):
        return step
    return STEPS.get(step) or moves.CheckCode(step)


def minutes(count, seconds=0):
    return timedelta(minutes=count, seconds=seconds)


class Game:
    def __init__(self, box, first_story=None, now=EVENING):
        self.box, self.now, self.remark = box, now, None
        self.history = History.fold(ASYLUM, (Entry(0, (open_campaign(first_story, box),)),))

    def play(self, *steps):
        """A step is a move, a name from STEPS, a code to type, or a time to let pass."""
        for step in map(move_for, steps):
            if isinstance(step, timedelta):
                self.now += step
            elif isinstance(step, Undo):
                self._undo()
            else:
                self._make(step)
        return self

    def verdict_on(self, code):
        self.play(code)
        return (self.remark or self.sheet.verdict).result

    def refusal_of(self, step):
        with pytest.raises(Refusal) as caught:
            self.play(step)
        return caught.value.why

    def _make(self, move):
        decision = decide(self.state, move, self.box, self.now)
        self.remark = decision.remark
        if decision.facts:
            self.history = self.history.followed_by(Entry(self.history.version + 1, decision.facts))

    def _undo(self):
        undone = self.history.undoing(self.history.undoable)
        facts = ASYLUM.after_undo(self.state, undone.state, self.now)
        self.history = undone.with_last_completed(Entry(undone.version, tuple(facts)))

    @property
    def state(self):
        return self.history.state

    @property
    def sheet(self):
        return self.state.latest

    @property
    def view(self):
        return view(self.state, self.box, self.now)

    @property
    def trail(self):
        return " ".join(self.sheet.codes)

    @property
    def replaced(self):
        return [each.card for each in self.state.replacements]

    @property
    def last_fact(self):
        return self.history.entries[-1].facts[-1]

    @property
    def score(self):
        return score(self.sheet, self.now)

    @property
    def errors(self):
        return self.score.penalties[0].count

    @property
    def ticks(self):
        """How many of Hint 1, Hint 2 and Solutions."""
        return tuple(penalty.count for penalty in self.score.penalties[1:])

    @property
    def penalty(self):
        """In minutes."""
        return self.score.penalty_seconds / 60
