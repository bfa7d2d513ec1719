"""A table's log as it travels: the facts, their times and what was undone.

It holds no key, and nothing that names a browser or a device.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Any

from django.utils.translation import gettext as _

from companion.tables import limits, storing
from companion.tables.game import AnyGame, game_at
from companion.tables.models import Move, Table
from companion.tables.transfer.files import Damaged, read_as

# Enough to tell what the move was. A long one can be made and undone over and over, and would fill the file.
UNDONE_FACTS_KEPT = 5


@dataclass(frozen=True)
class SavedMove:
    """Its place in the list is its version."""

    at: datetime
    facts: list[dict[str, Any]]
    undone_by: int | None = None


def saved_moves(table: Table) -> list[SavedMove]:
    game = game_at(table)
    return [_saved(move, game) for move in table.moves.all()]


def table_from(game: AnyGame, name: str, moves: Sequence[SavedMove]) -> Table:
    """A new table, with a new key. Replay the moves first, and call this inside `transactions.writing()`."""
    table = Table.objects.create(
        game=game.name, name=name, version=len(moves) - 1, created_at=moves[0].at, played_at=moves[-1].at
    )
    Move.objects.bulk_create(
        Move(
            table=table,
            version=version,
            at=move.at,
            facts=storing.to_json(facts_of(move, game)),
            undone_by=move.undone_by,
        )
        for version, move in enumerate(moves)
    )
    return table


def _saved(move: Move, game: AnyGame) -> SavedMove:
    facts = storing.from_json(move.facts, game)
    if move.undone_by is not None:
        facts = storing.from_json(_left_after_undo(facts, game), game)
    return SavedMove(move.at, storing.to_json(facts), move.undone_by)


def _left_after_undo(facts: Sequence[Any], game: AnyGame) -> Iterator[dict[str, Any]]:
    undone = count(1)
    for fact, fields in zip(facts, storing.to_json(facts), strict=True):
        if game.survives_undo(fact):
            yield fields
        elif next(undone) <= UNDONE_FACTS_KEPT:
            yield _without_text(fields)


def _without_text(stored: Any) -> Any:
    """A fact's free text is always in a field called `text`, at any depth."""
    if isinstance(stored, dict):
        return {name: "" if name == "text" else _without_text(value) for name, value in stored.items()}
    return [_without_text(each) for each in stored] if isinstance(stored, list | tuple) else stored


def facts_of(move: SavedMove, game: AnyGame) -> list[Any]:
    if len(move.facts) > limits.FACTS_IN_A_MOVE:
        raise ValueError("No move has so many facts")
    types = {fact_type.__name__: fact_type for fact_type in game.fact_types}
    facts: list[Any] = []
    for stored in move.facts:
        fields = dict(stored)
        name = fields.pop("fact", None)
        if not isinstance(name, str) or name not in types:
            raise Damaged(_("It holds a kind of move that this version of the app does not know."))
        facts.append(read_as(types[name], fields))
    return facts
