"""What the admins of boxes, packs and their cards have in common."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from companion.spreadsheets import BadCell, tidy
from companion.spreadsheets.limits import MAX_CELL_LENGTH
from companion.spreadsheets.texts import no_longer_than, storable

Value = TypeVar("Value")


class ContentsAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    actions: Any = None
    show_facets = admin.ShowFacets.NEVER

    def reasons_to_keep(self, rows: Any) -> list[str]:
        """Why these rows cannot be deleted, in whole sentences."""
        return []

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, Any, Any]:
        """Counts stand in for Django's full list, which would show the cards learned for each story."""
        _everything, counts, permissions_lacking, protected = super().get_deleted_objects(objs, request)
        return list(map(str, objs)), counts, permissions_lacking, self.reasons_to_keep(objs) or protected


class ContentsForm(forms.ModelForm):  # type: ignore[type-arg]
    # Campaigns and other rows refer to a row by these, so they are set once.
    fixed_fields: tuple[str, ...] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() & self.fixed_fields:
            self.fields[name].disabled = bool(self.instance.pk)


def as_in_a_file(typed: object, read: Callable[[str], Value]) -> Value:
    """A field's value by the rules of its column in a file."""
    try:
        return read(storable(no_longer_than(tidy(str(typed)), MAX_CELL_LENGTH)))
    except BadCell as error:
        raise ValidationError(str(error)) from error
