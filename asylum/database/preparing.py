"""Creating and upgrading the database, so that nobody has to run `migrate`."""

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from asylum.database import schema
from asylum.database.locks import Lock, alone
from asylum.models import Installation


def prepare_database() -> None:
    """Several processes may start at once. One does the work while the others wait."""
    with alone(Lock.PREPARING):
        schema.refuse_if_newer(connection, database_name())
        # The installation's row is written last, so a first start that was cut short is finished here.
        if schema.is_behind(connection) or not Installation.objects.exists():
            call_command("migrate", interactive=False, verbosity=0)
        settings.SECRET_KEY = Installation.objects.get_or_create()[0].secret_key


def database_name() -> str:
    """For messages, so without the password that DATABASE_URL may hold."""
    name = str(connection.settings_dict["NAME"])
    return name if connection.vendor == "sqlite" else f"PostgreSQL/{name}"
