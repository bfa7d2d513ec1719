"""What the boxes and packs that come with the app have in common: editions, told apart by fingerprint."""

import hashlib
import json
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model


@dataclass(frozen=True)
class Shelf:
    """The boxes that ship, or the packs. Its functions take a short name."""

    kind: str  # its table in fixtures/editions.toml
    model: type[Model]
    # What the installation holds under that name, or None.
    stored: Callable[[str], object]
    # Puts the newest edition there, in the place of what was.
    install: Callable[[str], None]

    def editions(self) -> dict[str, list[str]]:
        """The fingerprint of each edition so far, the oldest first."""
        listed = tomllib.loads((fixtures_folder() / "editions.toml").read_text(encoding="utf-8"))
        return dict(listed[self.kind])

    def missing(self) -> list[str]:
        present = set(self.model._default_manager.values_list("slug", flat=True))
        return [slug for slug in self.editions() if slug not in present]

    def add_missing(self) -> None:
        for slug in self.missing():
            self.install(slug)


def fixtures_folder() -> Path:
    return Path(settings.RESOURCES) / "fixtures"


def fingerprint(contents: object) -> str:
    return hashlib.sha256(json.dumps(_plain(contents)).encode()).hexdigest()[:16]


def _plain(value: object) -> object:
    """An empty field is left out, so that a later release's new fields change no fingerprint."""
    if is_dataclass(value):
        compared = {each.name: getattr(value, each.name) for each in fields(value) if each.compare}
        return _plain({name: content for name, content in compared.items() if content})
    if isinstance(value, Mapping):
        return [[key, _plain(value[key])] for key in sorted(value)]
    if isinstance(value, set | frozenset):
        return sorted(value)
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def is_fully_migrated(using: str) -> bool:
    """Whether this is the app's own database, and today's models can write to it."""
    if using != DEFAULT_DB_ALIAS:
        return False
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())
