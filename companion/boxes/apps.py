from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class BoxesConfig(AppConfig):
    name = "companion.boxes"
    verbose_name = _("Boxes")

    def ready(self) -> None:
        # Both import the models, which cannot be done before this point.
        from companion.boxes import revisions, shipped

        revisions.watch_for_edits()
        post_migrate.connect(shipped.install_after_migrating, sender=self)
