from django.apps import apps
from django.contrib import admin
from django.contrib.admin.apps import AdminConfig


class OwnersAdminConfig(AdminConfig):
    default_site = "asylum.admin_site.site.OwnersSite"

    def ready(self) -> None:
        super().ready()
        # Accounts are made by the owner link or by command, so the last admin cannot be deleted by a slip.
        admin.site.unregister([apps.get_model("auth.User"), apps.get_model("auth.Group")])
