"""Limits on wrong passwords, set so that a guesser shuts out only strangers at their own address."""

from datetime import timedelta
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from companion.tables import browsers
from companion.throttle.tries import Throttle

TRY_PERIOD = timedelta(minutes=5)
TRIES_PER_BROWSER = 5
TRIES_PER_ADDRESS = 20
KNOWN_BROWSER_COOKIE = "asylum_admin_browser"


class SignInForm(AdminAuthenticationForm):
    error_messages = {
        **AdminAuthenticationForm.error_messages,
        "invalid_login": gettext_lazy("That name and password do not match an admin. Capitals count."),
    }
    request: HttpRequest

    def clean(self) -> dict[str, Any]:
        # No lock is held while the password is hashed, or guessing would hold up every table's moves.
        # So a burst can pass the limit, by at most the number of server threads.
        throttle = _throttle(self.request)
        if throttle.is_exhausted():
            raise ValidationError(_("Too many wrong tries. Wait five minutes."), code="throttled")
        try:
            return super().clean()
        except ValidationError:
            throttle.count_wrong_try()
            raise


def remember_browser(request: HttpRequest, response: HttpResponse) -> None:
    """Vouch for a browser in which an admin has signed in."""
    response.set_signed_cookie(
        KNOWN_BROWSER_COOKIE,
        browsers.browser_of(request),
        max_age=browsers.COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def _throttle(request: HttpRequest) -> Throttle:
    browser = browsers.browser_of(request)
    limits = {f"sign in by browser {browser}": TRIES_PER_BROWSER}
    # A guesser may share the owner's address, as in a café.
    if request.get_signed_cookie(KNOWN_BROWSER_COOKIE, default=None) != browser:
        limits[f"sign in from {request.META.get('REMOTE_ADDR', '')}"] = TRIES_PER_ADDRESS
    return Throttle(limits, TRY_PERIOD)
