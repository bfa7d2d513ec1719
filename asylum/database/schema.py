"""Which release's schema a database has."""

from django.core.management.base import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils.translation import gettext as _

Step = tuple[str, str]  # an app and one of its migrations

# Left to itself, Django commits an app's first tables and only then records the migration. Release 0.2.0
# could be stopped between the two, so such tables are taken as they are.
ADOPTS_UNRECORDED_TABLES = True


def applied_steps(database: Database) -> list[Step]:
    return sorted(MigrationRecorder(database).applied_migrations())


def known_steps() -> list[Step]:
    return list(MigrationLoader(None).graph.nodes)


def missing_steps(database: Database) -> list[Step]:
    return sorted(set(known_steps()) - set(applied_steps(database)))


def is_behind(database: Database) -> bool:
    return bool(missing_steps(database))


def refuse_if_newer(database: Database, name: object) -> None:
    """This release would misread such a database, and its writes could damage it."""
    known = known_steps()
    if unknown := [step for step in applied_steps(database) if step not in known]:
        message = _(
            "%(name)s is from a newer release of Asylum Companion (it has the migration %(migration)s). "
            "Nothing was changed. Upgrade the app, or restore an older backup."
        )
        raise CommandError(message % {"name": name, "migration": ".".join(unknown[-1])})


def migrate(database: Database, steps: list[Step]) -> None:
    """Apply those that are missing. Unlike the `migrate` command, this adds no boxes and makes no backup."""
    executor = MigrationExecutor(database)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    missing = (migration for migration, _backwards in plan)
    wanted = [(each, False) for each in missing if (each.app_label, each.name) in steps]
    executor.migrate(steps, wanted, fake_initial=ADOPTS_UNRECORDED_TABLES)


def models_at(steps: list[Step]) -> list[type[Model]]:
    """The models as they were after these migrations, one for each table."""
    apps = MigrationLoader(None).project_state(steps).apps
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
