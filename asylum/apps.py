from django.apps import AppConfig
from django.db.models.signals import pre_migrate


class SiteConfig(AppConfig):
    name = "asylum"

    def ready(self) -> None:
        from asylum.database.automatic import back_up_before_migrating

        pre_migrate.connect(back_up_before_migrating, sender=self)
