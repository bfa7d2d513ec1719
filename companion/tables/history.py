"""A table's log in memory, and the state that is the fold of it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from itertools import groupby
from typing import Any, Self

from companion.tables.game import AnyGame


@dataclass(frozen=True, slots=True)
class Entry:
    version: int
    facts: tuple[Any, ...]
    request_id: str = ""
    device: str = ""
    undone_by: int | None = None
    tapped_at: datetime | None = None
    follows: int | None = (
        None  # if it was made before some moves that arrived first: the version before those
    )

    def is_from(self, device: str) -> bool:
        return bool(device) and self.device == device

    def is_undone_at(self, version: int) -> bool:
        return self.undone_by is not None and self.undone_by <= version


@dataclass(frozen=True, slots=True)
class History:
    """`entries[n]` is the move that made version n."""

    game: AnyGame
    entries: tuple[Entry, ...]
    state: Any

    @classmethod
    def fold(cls, game: AnyGame, entries: tuple[Entry, ...]) -> Self:
        return cls(game, entries, reduce(game.evolve, _standing(game, entries), game.initial_state))

    @property
    def standing_facts(self) -> Iterator[Any]:
        """Those that the state is the fold of."""
        return _standing(self.game, self.entries)

    @property
    def version(self) -> int:
        return len(self.entries) - 1

    @property
    def undoable(self) -> Entry | None:
        standing = (entry for entry in reversed(self.entries[1:]) if not entry.is_undone_at(self.version))
        return next((entry for entry in standing if not all(map(self.game.survives_undo, entry.facts))), None)

    def has_answered(self, request_id: str) -> bool:
        return bool(request_id) and any(entry.request_id == request_id for entry in self.entries)

    def as_of(self, version: int) -> Self:
        return self if version == self.version else self.fold(self.game, self.entries[: version + 1])

    def followed_by(self, entry: Entry) -> Self:
        state = reduce(self.game.evolve, entry.facts, self.state)
        return type(self)(self.game, (*self.entries, entry), state)

    def undoing(self, target: Entry) -> Self:
        """With one more move, which has no facts yet and undoes the target."""
        undo = Entry(self.version + 1, ())
        entries = (replace(each, undone_by=undo.version) if each is target else each for each in self.entries)
        return self.fold(self.game, (*entries, undo))

    def with_last_completed(self, entry: Entry) -> Self:
        """Fill in the move that `undoing` added."""
        return replace(self, entries=self.entries[:-1]).followed_by(entry)

    def changes_unseen(self, seen: int, device: str) -> Iterator[tuple[Self, Self]]:
        """Before and after each run of moves that others made since a device's screen showed `seen`."""
        if all(entry.is_from(device) for entry in self.entries[seen + 1 :]):
            return
        states = self._states_from(seen)
        before = type(self)(self.game, self.entries[: seen + 1], next(states))
        unseen = zip(self.entries[seen + 1 :], states, strict=True)
        for is_own, run in groupby(unseen, key=lambda step: step[0].is_from(device)):
            ((last, state),) = deque(run, maxlen=1)
            after = type(self)(self.game, self.entries[: last.version + 1], state)
            if not is_own:
                yield before, after
            before = after

    def _states_from(self, first: int) -> Iterator[Any]:
        """The state at that version and each later one, in one pass: an undo steps back to a kept state."""
        state, survivors = self.game.initial_state, list[Any]()
        kept_for_undo: dict[int, tuple[Any, int]] = {}
        for entry in self.entries:
            if entry.version in kept_for_undo:
                state, survivors_then = kept_for_undo.pop(entry.version)
                state = reduce(self.game.evolve, survivors[survivors_then:], state)
            if entry.undone_by is not None and entry.undone_by > first:
                kept_for_undo[entry.undone_by] = state, len(survivors)
            surviving = tuple(filter(self.game.survives_undo, entry.facts))
            survivors += surviving
            facts = surviving if entry.is_undone_at(first) else entry.facts
            state = reduce(self.game.evolve, facts, state)
            if entry.version >= first:
                yield state


def _standing(game: AnyGame, entries: tuple[Entry, ...]) -> Iterator[Any]:
    version = len(entries) - 1
    return (
        fact
        for entry in entries
        for fact in entry.facts
        if not entry.is_undone_at(version) or game.survives_undo(fact)
    )
