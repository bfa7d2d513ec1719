"""The first admin, whom the holder of the owner link creates. There is no default password."""

from typing import Any

from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from asylum.admin_site.signing_in import remember_browser
from companion import transactions
from companion.tables import browsers


class FirstAdminForm(UserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = self.fields["password2"].help_text = ""
        # The page is also opened to find a lost campaign, and a keyboard would cover the list.
        self.fields["username"].widget.attrs["autofocus"] = False
        self.fields["password1"].help_text = _("At least 8 characters, and not a common password.")

    def save(self, commit: bool = True) -> User:
        self.instance.is_staff = self.instance.is_superuser = True
        admin: User = super().save(commit)
        return admin


def admin_names() -> list[str]:
    return list(User.objects.filter(is_superuser=True, is_active=True).values_list("username", flat=True))


def create_and_sign_in(request: HttpRequest, form: FirstAdminForm) -> HttpResponse:
    response = redirect("admin:index")
    with transactions.writing():
        # Asked again under the lock: the form may have been sent twice.
        if not admin_names():
            login(request, form.save())
            remember_browser(request, response)
    return browsers.recognise(request, response)
