"""Creating and upgrading the database, so that nobody has to run `migrate`."""

from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import Permission
from django.core.management import call_command
from django.db import connection

from asylum.database import schema
from asylum.database.automatic import keep_backup_of_migration
from asylum.database.locks import Lock, alone
from asylum.models import Installation
from asylum.shipping import deliver


def prepare_database() -> None:
    """Several processes may start at once. One does the work while the others wait."""
    with alone(Lock.PREPARING):
        schema.refuse_if_newer(connection, database_name())
        if schema.is_behind(connection) or _was_cut_short():
            call_command("migrate", interactive=False, verbosity=0)
        deliver()  # a release may bring a box and no migration
        keep_backup_of_migration(rotate=False)  # in case the last start was stopped just after its commit
        settings.SECRET_KEY = Installation.objects.get_or_create()[0].secret_key


def _was_cut_short() -> bool:
    """Whether the schema is there without what follows it, such as the permissions."""
    registered = set(Permission.objects.values_list("content_type__app_label", "content_type__model"))
    metas = (model._meta for model in apps.get_models())
    models = {(meta.app_label, meta.model_name) for meta in metas if meta.default_permissions}
    # The installation's row is written last.
    return not (models <= registered and Installation.objects.exists())


def database_name() -> str:
    """For messages, so without the password that DATABASE_URL may hold."""
    name = str(connection.settings_dict["NAME"])
    return name if connection.vendor == "sqlite" else f"PostgreSQL/{name}"
