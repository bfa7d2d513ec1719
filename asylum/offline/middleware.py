"""What holds for every request on a device."""

from http import HTTPStatus

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.defaults import server_error

from companion.tables.notices import Notice
from companion.tables.views.refusing import refusal_page

FAILURE = "asylum.failure"
# No form accepts a name with a space, so no admin of a server has this one.
OWNER = "this device"


class ExplainFailure(LocaleMiddleware):
    """The worker repeats a request that it could not see through, only to have that said in its language."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        super().process_request(request)
        match request.META.get(FAILURE):
            case "refused":
                detail = _(
                    "Its storage is full, or refused. Free some space. All that was saved before is safe."
                )
                notice = Notice(_("This device is not saving"), detail)
                return refusal_page(notice, HTTPStatus.SERVICE_UNAVAILABLE)
            case "crashed":
                return server_error(request)
        return None


class SignInTheOwner(AuthenticationMiddleware):
    """Whoever holds the device is its admin."""

    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(_owner)  # type: ignore[assignment]


def _owner() -> User:
    """The admin's history needs a stored user. That has no rights, so a backup brings none to a server."""
    owner = User.objects.get_or_create(username=OWNER, defaults={"is_active": False, "password": "!"})[0]
    owner.is_active = owner.is_staff = owner.is_superuser = True
    return owner
