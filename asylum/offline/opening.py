"""Taking up the device's database, and letting go of it."""

import random
import shutil
from functools import cache

from django.contrib.contenttypes.models import ContentType
from django.db import connection

from asylum.database.automatic import backups_folder
from asylum.database.preparing import prepare_database
from asylum.models import Installation
from asylum.offline.kept_files import DATABASE, path_of


def open_database() -> None:
    """Take up the files that the worker has put in the data folder. Raises if they cannot be migrated."""
    random.seed()  # or every start from one snapshot would draw the same numbers
    ContentType.objects.clear_cache()
    if not path_of(DATABASE).exists():
        path_of(DATABASE).write_bytes(_new_database())
        Installation.objects.create()
    prepare_database()
    shutil.rmtree(backups_folder(), ignore_errors=True)


def close_database() -> None:
    connection.close()


@cache
def _new_database() -> bytes:
    """With no secret key yet. Migrating takes many seconds, so the snapshot holds the result."""
    prepare_database()
    Installation.objects.all().delete()
    close_database()
    return path_of(DATABASE).read_bytes()
