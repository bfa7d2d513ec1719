"""The `asylum` command: `manage.py`, with the data folder made ready first."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from asylum.database import migrate_if_needed

# These look after the schema themselves, or have no use for one.
NEEDS_NO_MIGRATION = {"migrate", "makemigrations", "showmigrations", "help", "version", "--version"}
ASKS_FOR_HELP = {"-h", "--help"}


def main() -> None:
    arguments = _with_command(sys.argv[1:])
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "asylum.settings")
    try:
        if arguments[0] not in NEEDS_NO_MIGRATION and ASKS_FOR_HELP.isdisjoint(arguments):
            django.setup()
            migrate_if_needed()
        execute_from_command_line(["asylum", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        sys.exit(f"Cannot use the database in {settings.DATA_FOLDER}: {error}.")


def _with_command(arguments: list[str]) -> list[str]:
    """`asylum` alone, or with only the server's options, is `asylum serve`."""
    if not arguments or arguments[0].startswith(("--host", "--port", "--workers")):
        return ["serve", *arguments]
    return arguments
