from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class BoxesConfig(AppConfig):
    name = "companion.boxes"
    verbose_name = _("Boxes")

    def ready(self) -> None:
        from companion.boxes import revisions  # imports the models, which are not ready before this

        revisions.watch_for_edits()
