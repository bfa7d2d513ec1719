"""What a fixture has besides its cards: pictures, envelopes, items, symbols' drawings and floor plans."""

import base64
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from companion.boxes.files import columns
from companion.boxes.files.named_pictures import NamedPictures
from companion.boxes.models import Box, Envelope, Item, Part, Picture, Symbol
from companion.boxes.pictures.reading import picture_name, read_picture
from companion.contents.fixtures import LONGEST_NAME, Fixture, Record
from companion.spreadsheets import Fault, FileRefusal, no_longer_than, one_of, whole_number

Values = dict[str, Any]
Readers = dict[str, Callable[[str], Any]]


def title(text: str) -> str:
    return no_longer_than(text, LONGEST_NAME)


def truth(text: str) -> bool:
    return one_of(text, ["true", "false"]) == "true"


FRONT: Readers = {"title": title, "text": str, "picture": picture_name}
ENVELOPE: Readers = FRONT | {"number": partial(whole_number, allowed=columns.ENVELOPES), "code": columns.card}
ITEM: Readers = FRONT | {
    "number": partial(whole_number, allowed=range(2**15)),
    "is_portable": truth,
    "is_dealt": truth,
}
SYMBOL: Readers = {"name": columns.symbol, "picture": picture_name}
PART: Readers = {"number": columns.part, "floor_plan": picture_name}


class FixtureExtras:
    """Faults go onto the fixture's sheet. Each envelope takes the place of the box's, with all its items."""

    def __init__(self, fixture: Fixture, box: Record, parts: list[Record]) -> None:
        self._fixture = fixture
        self._named: list[tuple[Record, str, str]] = []
        self._pictures = self._under([box], Picture, "box", Box)
        self._parts = {part: self._values(part, PART) for part in parts}
        self._symbols = self._each_once(self._under([box], Symbol, "box", Box), SYMBOL, "box", "name")
        self._key_envelopes()
        envelopes = self._under(parts, Envelope, "part", Part)
        self._envelopes = self._each_once(envelopes, ENVELOPE, "part", "number")
        items = self._under(envelopes, Item, "envelope", Envelope)
        self._items = self._each_once(items, ITEM, "envelope", "number")

    def bring_pictures(self, pictures: NamedPictures) -> None:
        for record in self._pictures:
            name = record.required("name")
            try:
                pictures.bring(read_picture(name, _data(record), record.text("description")))
            except FileRefusal as refusal:
                self._add_fault(record, "name", str(refusal))
        for record, field, name in self._named:
            try:
                pictures.check_known(name)
            except FileRefusal as refusal:
                self._add_fault(record, field, str(refusal))

    def store(self, box: Box) -> None:
        parts = {record: box.parts.get(number=values["number"]) for record, values in self._parts.items()}
        for record, values in self._parts.items():
            if "floor_plan" in values:
                box.parts.filter(pk=parts[record].pk).update(floor_plan=values["floor_plan"])
        for values in self._symbols.values():
            box.symbols.update_or_create(name=values["name"], defaults=values)
        envelopes = {}
        for record, values in self._envelopes.items():
            part = parts[self._fixture.parent(record, "part", Part)]
            part.envelopes.filter(number=values["number"]).delete()
            envelopes[record] = part.envelopes.create(**values)
        Item.objects.bulk_create(
            Item(envelope=envelopes[self._fixture.parent(record, "envelope", Envelope)], **values)
            for record, values in self._items.items()
        )

    def _key_envelopes(self) -> None:
        for envelope in self._fixture.of(Envelope):
            part = self._fixture.parent(envelope, "part", Part)
            slug = self._fixture.parent(part, "box", Box).text("slug")
            self._fixture.add_key(envelope, [slug, part.fields.get("number"), envelope.fields.get("number")])

    def _under(
        self, parents: list[Record], model: type[Model], field: str, kind: type[Model]
    ) -> list[Record]:
        wanted = set(parents)
        return [each for each in self._fixture.of(model) if self._fixture.parent(each, field, kind) in wanted]

    def _each_once(
        self, records: list[Record], readers: Readers, parent: str, key: str
    ) -> dict[Record, Values]:
        read = {record: self._values(record, readers) for record in records}
        firsts: dict[object, Record] = {}
        kind = {"box": Box, "part": Part, "envelope": Envelope}[parent]
        for record, values in read.items():
            place = (self._fixture.parent(record, parent, kind), values.get(key, record.required(key)))
            if (first := firsts.setdefault(place, record)) is not record:
                self._add_fault(record, key, _("Row %(row)d has this already.") % {"row": first.number})
        return read

    def _values(self, record: Record, readers: Readers) -> Values:
        row = record.row({field: record.text(field) for field in readers})
        read = {field: self._fixture.sheet.read(row, field, reader) for field, reader in readers.items()}
        values = {field: value for field, value in read.items() if value is not None}
        self._named += [(record, field, values[field]) for field in values if readers[field] is picture_name]
        return values

    def _add_fault(self, record: Record, field: str, message: str) -> None:
        self._fixture.sheet.faults.append(Fault(message, record.number, field, record.text(field)))


def _data(record: Record) -> bytes:
    try:
        return base64.b64decode(record.text("data"), validate=True)
    except ValueError as error:
        raise FileRefusal(_("The picture is cut off or damaged. Save or copy it again.")) from error
