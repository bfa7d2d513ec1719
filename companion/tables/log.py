"""Reading and writing the move log. Folded logs are kept in memory, so a move need not read its own."""

import threading
from collections import OrderedDict
from datetime import datetime
from functools import reduce
from typing import NamedTuple

from django.db.models import Q

from companion.tables import prepared, storing
from companion.tables.game import AnyGame, game_at
from companion.tables.history import Entry, History
from companion.tables.models import Move, Table

TABLES_KEPT = 256


class Kept(NamedTuple):
    """After a restore a version can come round again as another move, so the move's time is kept too."""

    history: History
    played_at: datetime


_kept: OrderedDict[str, Kept] = OrderedDict()
_kept_lock = threading.Lock()


def history_of(table: Table) -> History:
    """The log up to the version that this row of the table names."""
    kept = _kept.get(table.key)
    if kept and (kept.history.version, kept.played_at) == (table.version, table.played_at):
        return kept.history
    history = (kept and _caught_up(table, kept)) or read(table)
    keep(table, history)
    return history


def read(table: Table) -> History:
    game = game_at(table)
    moves = table.moves.filter(version__lte=table.version)
    return History.fold(game, tuple(_entry(move, game) for move in moves))


def _caught_up(table: Table, kept: Kept) -> History | None:
    """With the moves that other processes have made since, unless there was an undo or a restore."""
    since = kept.history.version
    moves = list(table.moves.filter(Q(version__range=(since, table.version)) | Q(undone_by__gt=since)))
    joins_on = moves and (moves[0].version, moves[0].at) == (since, kept.played_at)
    if not joins_on or any(move.undone_by for move in moves):
        return None
    return reduce(History.followed_by, (_entry(move, kept.history.game) for move in moves[1:]), kept.history)


def _entry(move: Move, game: AnyGame) -> Entry:
    facts, tapped_at = storing.from_json(move.facts, game), move.tapped_at or move.at
    return Entry(move.version, facts, move.request_id, move.device, move.undone_by, tapped_at, move.follows)


def keep(table: Table, history: History) -> None:
    """Only for a history that has been committed."""
    with _kept_lock:
        _kept[table.key] = Kept(history, table.played_at)
        _kept.move_to_end(table.key)
        if len(_kept) > TABLES_KEPT:
            _kept.popitem(last=False)


def append(table: Table, entry: Entry, actor: str, at: datetime) -> None:
    move = Move(
        table=table,
        version=entry.version,
        request_id=entry.request_id,
        device=entry.device,
        actor=actor,
        at=at,
        facts=storing.to_json(entry.facts),
        tapped_at=entry.tapped_at,
        follows=entry.follows,
    )
    prepared.insert(move)
    table.version, table.played_at = entry.version, at
    prepared.update(table, "version", "played_at")


def flag_undone(table: Table, target: Entry, by_version: int) -> None:
    table.moves.filter(version=target.version).update(undone_by=by_version)
