"""Facts as the log stores them: a JSON list of objects, each named by its "fact"."""

from collections.abc import Iterable
from typing import Any

from cattrs.preconf.json import make_converter

from companion.tables.game import AnyGame

_converter = make_converter(omit_if_default=True)


def to_json(facts: Iterable[object]) -> list[dict[str, Any]]:
    return [{"fact": type(fact).__name__, **_converter.unstructure(fact)} for fact in facts]


def from_json(stored: Iterable[dict[str, Any]], game: AnyGame) -> tuple[Any, ...]:
    types = {fact_type.__name__: fact_type for fact_type in game.fact_types}
    return tuple(_converter.structure(fields, types[fields["fact"]]) for fields in stored)
