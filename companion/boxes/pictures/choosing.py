"""Choosing one of a box's pictures in an admin form."""

from typing import Any

from django import forms
from django.db.models import BLANK_CHOICE_DASH
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from companion.boxes.models import Box


def offer_pictures(form: Any, field: str, box: Box | None, chosen: str) -> None:
    """Makes that field of the form's class a list. Its names can spoil, so it belongs with the faces."""
    if box is None or field not in form.base_fields:
        return
    names = sorted({*box.pictures.values_list("name", flat=True), chosen} - {""})
    library = reverse("admin:boxes_pictures", args=[box.pk])
    form.base_fields[field] = forms.ChoiceField(
        label=form.base_fields[field].label,
        choices=[*BLANK_CHOICE_DASH, *zip(names, names, strict=True)],
        required=False,
        help_text=format_html('<a class="button small" href="{}">{}</a>', library, _("All pictures")),
    )
