"""A Lucky card's effects as rows of menus, so that nobody has to type the file's words for them."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import zip_longest
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from companion.irongate.packs.files.effects import AT_RANDOM, read_effect
from companion.irongate.packs.limits import EFFECT_COUNTS, MOST_EFFECTS
from companion.irongate.rules.dealt.pack import Effect, Rarity, Verb, Whom
from companion.spreadsheets import BadCell

VERBS = {
    "": pgettext_lazy("effect", "Nothing"),
    Verb.DRAW: pgettext_lazy("effect", "Draw"),
    Verb.DISCARD: pgettext_lazy("effect", "Discard"),
    Verb.GIVE: pgettext_lazy("effect", "Give"),
    Verb.TAKE: pgettext_lazy("effect", "Take"),
    Verb.SWAP: pgettext_lazy("effect", "Swap"),
}
RARITIES = {
    Rarity.COMMON: pgettext_lazy("effect", "Common"),
    Rarity.RARE: pgettext_lazy("effect", "Rare"),
    Rarity.ANY: pgettext_lazy("effect", "Any"),
}
WHOM = {
    Whom.SELF: pgettext_lazy("effect", "Self"),
    Whom.LEFT: pgettext_lazy("effect", "Left player"),
    Whom.RIGHT: pgettext_lazy("effect", "Right player"),
    Whom.CHOSEN: pgettext_lazy("effect", "Chosen player"),
    Whom.OTHERS: pgettext_lazy("effect", "All others"),
}


class EffectForm(forms.Form):
    verb = forms.ChoiceField(label=_("What"), choices=VERBS.items(), required=False)
    count = forms.ChoiceField(label=_("How many"), choices=[(n, n) for n in EFFECT_COUNTS], initial=1)
    rarity = forms.ChoiceField(label=_("Rarity"), choices=RARITIES.items(), initial=Rarity.COMMON)
    whom = forms.ChoiceField(label=_("Who"), choices=WHOM.items(), initial=Whom.SELF)
    at_random = forms.BooleanField(label=_("At random"), required=False)

    effect: Effect | None = None

    def clean(self) -> None:
        if self.errors or not self.cleaned_data["verb"]:
            return
        words = [self.cleaned_data[name] for name in ("verb", "count", "rarity", "whom")]
        try:
            self.effect = read_effect([*words, AT_RANDOM] if self.cleaned_data["at_random"] else words)
        except BadCell as error:
            raise forms.ValidationError(str(error)) from error


def effect_rows(data: Any, effects: Sequence[Effect]) -> list[EffectForm]:
    """As many as a card may have, the first ones filled in."""
    return [
        EffectForm(data, prefix=f"effect{number}", initial=asdict(effect) if effect else None)
        for number, effect in zip_longest(range(1, MOST_EFFECTS + 1), effects)
    ]
