"""Saving what was typed, one field at a time, and never over a value that its author has not seen."""

from dataclasses import dataclass
from typing import Literal

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.utils.translation import gettext as _

from companion.boxes.models import Box, Symbol
from companion.boxes.workshop.fields import find_field


@dataclass(frozen=True)
class Change:
    field: str
    seen: str  # what was stored when the author began to type
    value: str


@dataclass(frozen=True)
class Result:
    state: Literal["saved", "conflict", "refused"]
    value: str = ""  # what is stored now
    message: str = ""


def save_change(box: Box, change: Change) -> Result:
    """A change that is sent twice is saved twice, to the same effect."""
    try:
        return _save(box, change)
    except ObjectDoesNotExist:
        return Result("refused", message=_("What this belonged to has been deleted or replaced."))
    except ValidationError as error:
        return Result("refused", message=" ".join(error.messages))


def _save(box: Box, change: Change) -> Result:
    field = find_field(box, change.field)
    value = field.clean(change.value)
    # The admin's forms store a browser's line breaks, which a page reads back as plain ones.
    stored = field.stored.replace("\r\n", "\n")
    if value == stored:
        return Result("saved", value)
    if stored != change.seen:
        return Result("conflict", stored, _("This was changed somewhere else. Which do you want?"))
    field.put(value)
    if isinstance(field.row, Symbol) and not value:
        field.row.delete()
    else:
        field.row.save()
    return Result("saved", value)
