"""A table at one version, and the ways to show it. All of them come from the game's one view."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from django.contrib.staticfiles.storage import staticfiles_storage
from django.utils import timezone, translation

from companion.tables import log
from companion.tables.history import History
from companion.tables.models import Table
from companion.tables.rendering import render


@dataclass(frozen=True)
class Scene:
    table: Table
    history: History
    materials: Any
    _fragments: dict[tuple[str, str | None], str] = field(default_factory=dict)

    @classmethod
    def at(cls, table: Table) -> Self:
        history = log.history_of(table)
        return cls(table, history, history.game.materials(table))

    @cached_property
    def _url(self) -> str:
        return self.table.get_absolute_url()

    def viewer(self, browser: str) -> str:
        return self.history.game.viewer(self.history.state, browser)

    def view(self, viewer: str) -> Any:
        return self.history.game.view(self.history.state, self.materials, viewer, timezone.now())

    def context(self, viewer: str) -> dict[str, Any]:
        game, undoable, now = self.history.game, self.history.undoable, timezone.now()
        return {
            "view": game.view(self.history.state, self.materials, viewer, now),
            "version": self.history.version,
            "table_name": self.table.name,
            "sound_turn": self.table.sound_turn,
            "table_url": self._url,
            "undo_label": game.undo_label(undoable.facts) if undoable else "",
            "now": now,
            "language": translation.get_language(),
            "build": getattr(staticfiles_storage, "manifest_hash", ""),
        }

    def fragment(self, viewer: str) -> str:
        """Rendered without a request, once for each viewer and language, whoever asks for it."""
        audience = viewer, translation.get_language()
        if audience not in self._fragments:
            template = self.history.game.fragment_template
            self._fragments[audience] = render(template, self.context(viewer))
        return self._fragments[audience]

    def as_json(self, viewer: str) -> dict[str, Any]:
        return {"version": self.history.version, **self.history.game.as_json(self.view(viewer))}
