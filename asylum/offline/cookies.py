"""The device's cookies. A worker's answer cannot set any, so they are kept in a file, and never run out."""

import json
from collections.abc import Iterable
from http.cookies import SimpleCookie

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.signing import Signer
from django.http import HttpRequest

from asylum.offline.kept_files import COOKIES, path_of

# The token need not be secret: every request says its origin, which Django checks first. One that is never
# stored also works on a device that can store nothing.
CSRF_TOKEN = "0" * 32


class MessageStorage(CookieStorage):
    """Not signed with the secret key, which a restore changes between a notice and its page."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.signer = Signer(key="no cookie leaves the device")


def header() -> str:
    cookies = {**_kept(), settings.CSRF_COOKIE_NAME: CSRF_TOKEN}
    return "; ".join(f"{name}={value}" for name, value in cookies.items())


def keep(set_cookie_headers: Iterable[str]) -> None:
    before, sent = _kept(), SimpleCookie()
    for each in set_cookie_headers:
        sent.load(each)
    after = before | {name: cookie.coded_value for name, cookie in sent.items()}
    after = {name: value for name, value in after.items() if name not in sent or sent[name]["max-age"] != "0"}
    if after != before:
        path_of(COOKIES).write_text(json.dumps(after))


def _kept() -> dict[str, str]:
    return dict(json.loads(path_of(COOKIES).read_bytes())) if path_of(COOKIES).exists() else {}
