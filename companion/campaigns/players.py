"""The names of a campaign's players. They are optional, and the rules never need them."""

from collections.abc import Iterable

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MOST_PLAYERS = 12
NAME_LENGTH = 40


def tidy_names(typed: Iterable[str]) -> list[str]:
    """Raises ValidationError."""
    names = list(dict.fromkeys(name for line in typed if (name := " ".join(line.split()))))
    if len(names) > MOST_PLAYERS:
        raise ValidationError(_("Too many names. The limit is %(most)d."), params={"most": MOST_PLAYERS})
    if any(len(name) > NAME_LENGTH for name in names):
        message = _("A name is too long. The most characters allowed is %(most)d.")
        raise ValidationError(message, params={"most": NAME_LENGTH})
    return names


class PlayersForm(forms.Form):
    players = forms.CharField(label=_("Players"), required=False)

    def clean_players(self) -> list[str]:
        return tidy_names(self.cleaned_data["players"].replace(",", "\n").splitlines())
