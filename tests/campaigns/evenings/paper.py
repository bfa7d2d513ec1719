"""The paper time sheet, kept beside the app. It knows nothing of the rules' code."""

from collections import defaultdict
from datetime import timedelta


class PaperSheet:
    def __init__(self, start):
        self.start, self.end, self.paused = start, None, timedelta()
        self.errors = defaultdict(list)  # by what was wrong: the taps that marked it
        self.hints = defaultdict(list)  # by puzzle: each tap, and the rung that it asked for
        self.undos = []

    @property
    def counts(self):
        """Errors, Hint 1, Hint 2 and Solutions. A tap that is shown as not counted is left out."""
        undone = [undo.undoes for undo in self.undos if undo.counted]
        errors = sum(any(tap.counted and tap not in undone for tap in taps) for taps in self.errors.values())
        tops = [max((rung for tap, rung in taps if tap.counted), default=0) for taps in self.hints.values()]
        return [errors, *(sum(top >= rung for top in tops) for rung in (1, 2, 3))]

    @property
    def seconds(self):
        errors, hint1, hint2, solutions = self.counts
        played = self.end - self.start - self.paused
        return played.total_seconds() + 60 * (errors + hint1 + 2 * hint2 + 3 * solutions)
