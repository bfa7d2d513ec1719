"""Django's `migrate`, made all or nothing, with a backup first."""

from typing import Any

from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, connection, transaction

from asylum.database import automatic, schema


class Command(migrate.Command):
    has_mended = False

    def handle(self, *args: Any, **options: Any) -> None:
        if options["database"] != DEFAULT_DB_ALIAS or options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        going_back_to = [options["migration_name"]] if options["migration_name"] else []
        automatic.back_up_before_migrating(
            DEFAULT_DB_ALIAS, schema.missing_steps(connection) or going_back_to
        )
        # SQLite alters tables with its foreign keys off, and cannot turn them off inside a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic():
            super().handle(*args, **{**options, "fake_initial": schema.ADOPTS_UNRECORDED_TABLES})
        # After failed starts of 0.2.0, the oldest backup is the one good one.
        automatic.keep_backup_of_migration(rotate=not self.has_mended)

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        self.has_mended |= fake
        if action == "apply_success":
            connection.check_constraints()  # PostgreSQL alters no table that has checks waiting
        super().migration_progress_callback(action, migration, fake)
