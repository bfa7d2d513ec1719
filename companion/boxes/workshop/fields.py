"""What can be typed in the workshop. A field is named `<row>:<key>:<name>`, such as `card:12:title`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.utils.translation import gettext as _

from companion.boxes.files import columns
from companion.boxes.models import Box, Card, Envelope, Item, Part, Picture, Story, Symbol
from companion.boxes.pictures.limits import LONGEST_DESCRIPTION
from companion.boxes.workshop.draft import KINDS_WITH_BUTTONS, Way, draft_of, put_draft
from companion.boxes.workshop.kinds import HINTS, change_kind
from companion.contents.admin.base import as_in_a_file
from companion.spreadsheets import no_longer_than

NAME = re.compile(r"(?P<row>[a-z]+):(?P<key>.+):(?P<name>[a-z_0-9]+)")
ROW_OF_A_WAY = re.compile(r"(way|label)_([0-9]{1,2})")
LONGEST_TITLE = 100
YES = "yes"

Reader = Callable[[str], str]


class NoSuchField(Exception):
    """No page of ours has it."""


@dataclass(frozen=True)
class Field:
    row: Any
    stored: str
    read: Reader  # from what was typed to what is stored
    put: Callable[[str], None]  # into the row, which is not saved by it

    def clean(self, typed: str) -> str:
        return as_in_a_file(typed, lambda text: text and self.read(text))


def find_field(box: Box, address: str) -> Field:
    """Raises ObjectDoesNotExist if what it belonged to has been deleted."""
    if not (parts := NAME.fullmatch(address)):
        raise NoSuchField
    row, name = _find_row(box, parts["row"], parts["key"]), parts["name"]
    if isinstance(row, Card) and (field := _of_the_face(row, name)):
        return field
    if name in ("picture", "floor_plan") and hasattr(row, name):
        return Field(
            row, getattr(row, name), columns.FACE_READERS["picture"], partial(_put_picture, box, row, name)
        )
    if isinstance(row, Item) and name in ("is_portable", "is_dealt"):
        return Field(
            row, YES * getattr(row, name), lambda _typed: YES, lambda it: setattr(row, name, bool(it))
        )
    if isinstance(row, Box) and name == "name":
        return Field(row, row.name, title, partial(_put_name, row))
    if read := PLAIN_FIELDS.get(type(row), {}).get(name):
        return Field(row, getattr(row, name), read, partial(setattr, row, name))
    raise NoSuchField


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


def title(text: str) -> str:
    return no_longer_than(one_line(text), LONGEST_TITLE)


def paragraphs(text: str) -> str:
    return "\n".join(text.splitlines())


PLAIN_FIELDS: dict[type, dict[str, Reader]] = {
    Story: {"title": title},
    Card: {name: columns.FACE_READERS[name] for name in ("symbol", "replace", "envelope", *HINTS)},
    Envelope: {"title": title, "text": str, "code": columns.card},
    Item: {"title": title, "text": str},
    Picture: {"description": lambda text: no_longer_than(text, LONGEST_DESCRIPTION)},
}


def _find_row(box: Box, kind: str, key: str) -> Any:
    if kind == "symbol":
        name = as_in_a_file(key, columns.symbol)
        return box.symbols.filter(name=name).first() or Symbol(box=box, name=name)
    if kind == "picture":
        return box.pictures.defer("data").select_for_update().get(name=as_in_a_file(key, str))
    rows = {
        "box": (Box, "pk"),
        "part": (Part, "box"),
        "story": (Story, "box"),
        "card": (Card, "part__box"),
        "envelope": (Envelope, "part__box"),
        "item": (Item, "envelope__part__box"),
    }
    if kind not in rows or not re.fullmatch("[0-9]{1,18}", key):
        raise NoSuchField
    model, to_box = rows[kind]
    return model._default_manager.select_for_update(of=["self"]).filter(**{to_box: box.pk}).get(pk=key)


def _put_picture(box: Box, row: Any, field: str, name: str) -> None:
    if name and not box.pictures.filter(name=name).exists():
        raise ValidationError(_("That picture is no longer in the box. Choose it again."))
    setattr(row, field, name)


def _put_name(box: Box, name: str) -> None:
    if not name:
        raise ValidationError(_("A box needs a name."))
    box.name = name


def _of_the_face(card: Card, name: str) -> Field | None:
    """The fields that are no column of their own, or that change others."""
    draft = draft_of(card)

    def put(part: Any, attribute: str, value: str) -> None:
        setattr(part, attribute, value)
        put_draft(card, draft)

    if name == "kind":
        return Field(card, card.kind, columns.kind, partial(change_kind, card))
    if name == "title":
        return Field(card, draft.title, one_line, partial(put, draft, "title"))
    if name == "body":
        return Field(card, draft.body, paragraphs, partial(put, draft, "body"))
    if not (row := ROW_OF_A_WAY.fullmatch(name)):
        return None
    place = int(row[2])
    way = draft.ways[place] if place < len(draft.ways) else Way("")
    if row[1] == "way":
        return Field(card, way.number, columns.card, partial(_put_way, card, place))
    if not way.number or card.kind not in KINDS_WITH_BUTTONS:
        raise ObjectDoesNotExist
    return Field(card, way.label, one_line, partial(put, way, "label"))


def _put_way(card: Card, place: int, number: str) -> None:
    draft = draft_of(card)
    if number in draft.numbers:
        raise ValidationError(_("This card leads to %(card)s already.") % {"card": number})
    if place >= len(draft.ways):
        draft.add_way(number)
    elif number:
        draft.ways[place].number = number
    elif place == len(draft.ways) - 1 and not draft.ways[place].label:
        draft.ways.pop()
    else:
        # The rows below would move up under the author's finger, and a label would be lost.
        raise ValidationError(_("Type a number, or remove the row."))
    put_draft(card, draft)
