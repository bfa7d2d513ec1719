"""Looking back from a tap: what its screen had missed, and what other devices have done since it was made."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from companion.tables.game import CountsLateTaps
from companion.tables.history import Entry, History


@dataclass(frozen=True)
class Hindsight:
    """See `Moment` for the first three, and `Entry` for the last."""

    then: Any
    since: tuple[Any, ...] | None = None
    overtaken: Any = None
    follows: int | None = None


def look_back(
    history: History, move: object, seen: int, device: str, at: datetime, now: datetime
) -> Hindsight:
    game = history.game
    later = _made_later(history, seen, device, at, now) if isinstance(game, CountsLateTaps) else []
    past = _without(later, history, at) if later else history
    overtaken, then = None, history.state
    for before, after in past.changes_unseen(seen, device):
        if overtaken is None and game.is_stale(move, before.state, after.state):
            overtaken = before.state
        then = after.state
    if not later:
        return Hindsight(history.state, overtaken=overtaken)
    since = tuple(fact for entry in later if entry.undone_by is None for fact in entry.facts)
    return Hindsight(then, since, overtaken, follows=later[0].version - 1)


def _made_later(history: History, seen: int, device: str, at: datetime, now: datetime) -> list[Entry]:
    """Others' moves from after that moment, less any that an earlier move was built on."""
    later, built_on = [], seen
    for entry in reversed(history.entries[seen + 1 :]):
        # One from after now was made before the server's clock stepped back.
        is_later = entry.tapped_at is not None and at < entry.tapped_at <= now
        if is_later and entry.version > built_on and not entry.is_from(device):
            later.append(entry)
        else:
            built_on = max(built_on, entry.version if entry.follows is None else entry.follows)
    return later[::-1]


def _without(later: list[Entry], history: History, at: datetime) -> History:
    """The log with those moves blank. One more blank ends it, so that its last change leads to its state."""
    game, gone = history.game, {entry.version for entry in later}
    assert isinstance(game, CountsLateTaps)

    def as_it_was(entry: Entry) -> Entry:
        if entry.version in gone:
            return Entry(entry.version, ())
        if entry.undone_by in gone:
            entry = replace(entry, undone_by=None)
        return entry if entry.follows is None else replace(entry, facts=game.happened_by(entry.facts, at))

    return History(game, (*map(as_it_was, history.entries), Entry(history.version + 1, ())), state=None)
