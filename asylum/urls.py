from django.contrib import admin
from django.urls import include, path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from asylum import views
from asylum.backup_view import download_backup
from companion.campaigns.views.opening import new_campaign
from companion.tables.views.joining import join

urlpatterns = [
    path("c/", include("companion.campaigns.urls")),
    path("", include("companion.irongate.urls")),
    path("", views.home, name="home"),
    path("campaigns/", new_campaign, name="new-campaign"),
    path("join/", join, name="join"),
    path("owner/<slug:key>/", views.owner, name="owner"),
    path("owner/<slug:key>/backup/", download_backup, name="backup"),
    path("admin/", admin.site.urls),
    path("language/", require_POST(set_language), name="set_language"),
    path("healthz", views.healthz),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
