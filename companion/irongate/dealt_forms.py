"""The fields of the moves that only a dealt game has."""

from collections.abc import Callable

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from companion.irongate.fields import ItemsField, LineField, Switch
from companion.irongate.forms import PlayerForm, Reader, reader
from companion.irongate.rules.dealt import moves
from companion.tables.forms import cleaned


class ClaimForm(forms.Form):
    player = LineField(_("Player"), required=False)


class ConsentForm(forms.Form):
    claim = forms.IntegerField(label="claim")
    agree = Switch("agree", required=True)


class SayForm(forms.Form):
    text = LineField(_("Your answer"), required=False)


class KeepForm(forms.Form):
    card = forms.IntegerField(label="card")


class OfferForm(PlayerForm):
    give = ItemsField("give")
    get = ItemsField("get")


READERS: dict[str, Reader] = {
    "consent": reader(moves.Consent, ConsentForm),
    "stand": reader(moves.Stand),
    "say": reader(moves.Say, SayForm),
    "keep": reader(moves.Keep, KeepForm),
    "offer": reader(moves.MakeOffer, OfferForm),
    "accept": reader(moves.Accept, PlayerForm),
    "decline": reader(moves.Decline, PlayerForm),
    "follow-advice": reader(moves.FollowAdvice),
    "move-on": reader(moves.MoveOn),
}

# These are also told which browser is asking.
SEAT_READERS: dict[str, Callable[[QueryDict, str], moves.Move]] = {
    "sit": lambda data, browser: moves.Sit(browser=browser, **cleaned(PlayerForm, data)),
    "claim": lambda data, browser: moves.ClaimSeat(browser=browser, **cleaned(ClaimForm, data)),
}
