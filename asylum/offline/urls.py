"""A server's routes, behind the device's own and a notice in place of those that need a server."""

from django.urls import path, re_path
from django.views.generic import RedirectView

from asylum import urls as on_a_server
from asylum.offline import views

NEEDS_A_SERVER = (
    "join",
    "owner/.*",
    "[cg]/[^/]+/(?:invite|new-link)",
    "admin/(?:logout|password_change)",
)

urlpatterns = [
    *(re_path(f"^{route}/$", views.needs_a_server) for route in NEEDS_A_SERVER),
    path(
        "index.html", RedirectView.as_view(pattern_name="home")
    ),  # the host's name for the first visit's page
    path("device/", views.backups, name="restore"),
    path("device/backup/", views.download_backup, name="device-backup"),
    path("device/put-back/", views.put_back, name="device-put-back"),
    path("device/replaced/", views.download_replaced, name="device-replaced"),
    *on_a_server.urlpatterns,
]
