"""Copying every row from one engine to the other. Unlike `dumpdata`, this keeps microseconds."""

from itertools import islice

from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import BinaryField, Model

from asylum.database import schema

ROWS_AT_ONCE = 2000
PICTURES_AT_ONCE = 8


def copy_database(source: Database, empty_target: Database) -> None:
    """The copy has the source's schema, which before an upgrade is not this release's."""
    steps = schema.applied_steps(source)
    schema.migrate(empty_target, steps)
    models = schema.models_at(steps)
    # Foreign keys are checked at the commit, so the order of the tables does not matter.
    with transaction.atomic(empty_target.alias), empty_target.cursor() as cursor:
        for model in models:
            _copy_rows(model, source, empty_target)
        for statement in empty_target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_rows(model: type[Model], source: Database, target: Database) -> None:
    fields, quote = model._meta.concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    insert = (
        f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    at_once = PICTURES_AT_ONCE if any(isinstance(f, BinaryField) for f in fields) else ROWS_AT_ONCE
    stored = model._base_manager.using(source.alias).order_by().values_list(*(f.attname for f in fields))
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(at_once)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, at_once)):
            cursor.executemany(insert, batch)
