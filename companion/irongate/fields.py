"""Form fields for the game's pieces. Their values are posted in English, whatever the page's language."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from companion.irongate.rules.pieces import Item

LONGEST_TEXT = 200


def one_of(name: str, pieces: Iterable[StrEnum], *, required: bool = True) -> forms.TypedChoiceField:
    by_value = {piece.value: piece for piece in pieces}
    choices = [(value, value) for value in by_value]
    return forms.TypedChoiceField(label=name, required=required, choices=choices, coerce=by_value.get)


class ItemsField(forms.TypedMultipleChoiceField):
    """The field is repeated, once for each card."""

    def __init__(self, name: str, *, required: bool = False) -> None:
        choices = [(item.value, item.value) for item in Item]
        super().__init__(label=name, required=required, choices=choices, coerce=Item)

    def clean(self, value: Any) -> tuple[Item, ...]:
        return tuple(super().clean(value))


class LineField(forms.CharField):
    def __init__(self, label: Any, *, required: bool = True) -> None:
        super().__init__(label=label, required=required, max_length=LONGEST_TEXT)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Switch(forms.ChoiceField):
    """Django's BooleanField would read "no" as true."""

    def __init__(self, label: Any, *, required: bool = False, help_text: Any = "") -> None:
        super().__init__(
            label=label,
            required=required,
            help_text=help_text,
            choices=[("yes", "yes"), ("no", "no")],
            error_messages={"invalid_choice": _("Send yes or no.")},
        )

    def clean(self, value: Any) -> bool:
        return bool(super().clean(value) == "yes")
