"""Reading and writing the move log. Folded logs are kept in memory, so a move need not read its own."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime

from django.db import connection, transaction

from companion.tables import storing
from companion.tables.game import game_at
from companion.tables.history import Entry, History
from companion.tables.models import Move, Table

TABLES_KEPT = 256

_kept: OrderedDict[str, History] = OrderedDict()
_kept_lock = threading.Lock()
# SQLite has one writer, and makes the others sleep and retry. Queueing here is much quicker.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def history_of(table: Table) -> History:
    """The log up to the version that this row of the table names."""
    history = _kept.get(table.key)
    if history is None or history.version != table.version:
        history = read(table)
        keep(table, history)
    return history


def read(table: Table) -> History:
    game = game_at(table)
    entries = tuple(
        Entry(move.version, storing.from_json(move.facts, game), move.request_id, move.device, move.undone_by)
        for move in table.moves.filter(version__lte=table.version)
    )
    return History.fold(game, entries)


def keep(table: Table, history: History) -> None:
    """Only for a history that has been committed."""
    with _kept_lock:
        _kept[table.key] = history
        _kept.move_to_end(table.key)
        if len(_kept) > TABLES_KEPT:
            _kept.popitem(last=False)


def append(table: Table, entry: Entry, actor: str, at: datetime) -> None:
    Move.objects.create(
        table=table,
        version=entry.version,
        request_id=entry.request_id,
        device=entry.device,
        actor=actor,
        at=at,
        facts=storing.to_json(entry.facts),
    )
    table.version, table.played_at = entry.version, at
    table.save(update_fields=["version", "played_at"])


def flag_undone(table: Table, target: Entry, by_version: int) -> None:
    table.moves.filter(version=target.version).update(undone_by=by_version)
