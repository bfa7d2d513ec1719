from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CampaignsConfig(AppConfig):
    name = "companion.campaigns"
    verbose_name = _("Campaigns")

    def ready(self) -> None:
        from companion.boxes import outlook
        from companion.campaigns.cards import outlook_of
        from companion.campaigns.game import ASYLUM
        from companion.campaigns.trials.clearing import go_with_their_box
        from companion.tables.game import register

        register(ASYLUM)
        outlook.register(outlook_of)
        go_with_their_box()
