from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate

from asylum.database.connecting import limit_waiting_for_locks


class SiteConfig(AppConfig):
    name = "asylum"

    def ready(self) -> None:
        from asylum import shipping  # imports the models, which are not ready before this

        post_migrate.connect(shipping.deliver_after_migrating, sender=self)
        connection_created.connect(limit_waiting_for_locks)
