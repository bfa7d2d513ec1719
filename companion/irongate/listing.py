"""Games as the home page lists them."""

from collections.abc import Iterable

from companion.irongate.models import Summary
from companion.irongate.rules.state import Game
from companion.tables.models import Table


def game_rows(tables: Iterable[Table]) -> list[Summary]:
    summaries = Summary.objects.filter(table__in=tables).select_related("table")
    return list(summaries.order_by("-table__played_at", "-pk"))


def project(table: Table, before: Game, after: Game) -> None:
    if _columns(after) != _columns(before):
        Summary(table=table, **_columns(after)).save()


def _columns(game: Game) -> dict[str, object]:
    return {
        "players": list(game.names),
        "turn": game.turn.player,
        "is_over": bool(game.winner),
        "is_dealt": bool(game.dealt),
    }
