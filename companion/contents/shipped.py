"""When the boxes and packs that come with the app can be installed."""

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.executor import MigrationExecutor


def is_fully_migrated(using: str) -> bool:
    """Whether this is the app's own database, and today's models can write to it."""
    if using != DEFAULT_DB_ALIAS:
        return False
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())
