"""What differs from a server's settings. The worker sets ASYLUM_DATA and ASYLUM_BASE_PATH."""

from asylum import settings as on_a_server
from asylum.settings import *  # noqa: F403

IS_OFFLINE_EDITION = True
ROOT_URLCONF = "asylum.offline.urls"
LINK_FOR_PHONES = "asylum.offline.views.own_link"
MESSAGE_STORAGE = "asylum.offline.cookies.MessageStorage"
LARGE_UPLOADS = [*on_a_server.LARGE_UPLOADS, "restore"]

# The worker hands out the assets itself, and no request comes from a network.
_IN_PLACE_OF = {
    "asylum.serving.addresses.refuse_other_hosts": None,
    "asylum.serving.base_path.confine_cookies": None,
    "whitenoise.middleware.WhiteNoiseMiddleware": None,
    "django.middleware.locale.LocaleMiddleware": "asylum.offline.middleware.ExplainFailure",
    "django.contrib.auth.middleware.AuthenticationMiddleware": "asylum.offline.middleware.SignInTheOwner",
}
MIDDLEWARE = [ours for name in on_a_server.MIDDLEWARE if (ours := _IN_PLACE_OF.get(name, name))]
STORAGES = {
    **on_a_server.STORAGES,
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.ManifestStaticFilesStorage"},
}

# The file is in memory. The worker stores what a request has written to it, before it answers.
_IN_MEMORY = "PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"
DATABASES = {"default": {**on_a_server.DATABASES["default"], "OPTIONS": {"init_command": _IN_MEMORY}}}
