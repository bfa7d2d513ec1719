"""A field for each item that says how many: in a whole pack, or on a Gate card."""

from collections import Counter
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from companion.contents.admin.base import as_in_a_file
from companion.irongate.rules.pieces import COMMON, RARE, Item
from companion.irongate.wording.names import name_of
from companion.spreadsheets import whole_number


class NumberField(forms.CharField):
    """Read as a file's cell is, so that the two refuse alike."""

    def __init__(self, allowed: range, **options: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput({"inputmode": "numeric"}), **options)
        self.read = partial(whole_number, allowed=allowed)

    def clean(self, value: Any) -> int | None:
        typed = super().clean(value)
        return as_in_a_file(typed, self.read) if typed else None


class ItemCounts:
    """Adds the fields to a form. An empty one means none."""

    def __init__(self, form: forms.BaseForm, initial: Counter[Item], allowed: range) -> None:
        self.form = form
        for item in Item:
            form.fields[_field(item)] = NumberField(allowed, label=name_of(item), initial=initial[item] or "")

    def by_rarity(self) -> dict[str, list[forms.BoundField]]:
        groups = {_("Common items"): COMMON, _("Rare items"): RARE}
        return {title: [self.form[_field(item)] for item in items] for title, items in groups.items()}

    def are_readable(self) -> bool:
        return self.form.errors.keys().isdisjoint(map(_field, Item))

    def cleaned(self) -> Counter[Item]:
        return Counter({item: self.form.cleaned_data[_field(item)] or 0 for item in Item})


def _field(item: Item) -> str:
    return item.name.lower()
