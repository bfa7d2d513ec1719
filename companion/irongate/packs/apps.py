from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class PacksConfig(AppConfig):
    name = "companion.irongate.packs"
    verbose_name = _("Packs")

    def ready(self) -> None:
        from companion.irongate.packs import shipped  # imports the models, which are not ready before this

        post_migrate.connect(shipped.install_after_migrating, sender=self)
