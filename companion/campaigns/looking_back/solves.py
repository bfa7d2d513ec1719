"""Finding when a story's puzzles were solved, for a template. A view has the sheets but not the log."""

from django.urls import resolve

from companion.campaigns.rules.timeline import Solve, solves_in
from companion.tables import log
from companion.tables.models import Table


def solves_at(table_url: str, version: int, story: int) -> list[Solve]:
    table = Table.objects.filter(key=resolve(table_url).kwargs["key"]).first()
    if table is None:  # deleted, or given a new link, while this screen was being drawn
        return []
    history = log.history_of(table)
    standing = (
        fact
        for entry in history.entries[: version + 1]
        for fact in entry.facts
        if not entry.is_undone_at(version) or history.game.survives_undo(fact)
    )
    return solves_in(story, standing)
