"""A versioned JSON file, written from a dataclass and read back into one. Nothing in it is trusted."""

import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, TypeVar, get_origin

from cattrs import BaseValidationError, Converter, transform_error
from cattrs.cols import list_structure_factory
from django.utils.translation import gettext as _

from companion import deep_json
from companion.own_files import OwnFile, own_file
from companion.tables import limits
from companion.tables.notices import Refused

MOST_MEGABYTES = math.ceil(limits.BYTES_IN_A_FILE / 1024 / 1024)
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
HIGHEST_NUMBER = 1_000_000_000
# A computer with no battery wakes up in 1970, and what was played before that is moved further back.
EARLIEST, LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3001, 1, 1, tzinfo=UTC)
WIDEST_OFFSET = timedelta(hours=15)
# PostgreSQL cannot store the first, and UTF-8 has no way to write the others.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
UP_TO_A_VALUE = deep_json.UP_TO_A_VALUE  # released with 0.2.0

Contents = TypeVar("Contents")


class Damaged(Refused):
    def __init__(self, reason: str) -> None:
        super().__init__(_("This file is damaged"), reason)


class TooLarge(Refused):
    def __init__(self, reason: str) -> None:
        super().__init__(_("This file is too large"), reason)


class TooLong(TooLarge):
    def __init__(self) -> None:
        super().__init__(_("It has more moves than any game could need."))


@dataclass(frozen=True)
class FileKind(Generic[Contents]):
    name: str
    version: int
    contents: type[Contents]

    def write(self, contents: Contents) -> bytes:
        document = {"format": self.name, "version": self.version, **_converter.unstructure(contents)}
        return json.dumps(document, ensure_ascii=False, indent=1).encode()

    def read(self, data: bytes) -> Contents:
        """Raises Refused, with the reason."""
        if (kind := own_file(data)) and kind is not OwnFile.CAMPAIGN:
            raise Refused(_("This is another kind of file"), kind.directions)
        document = _parse(data)
        if not isinstance(document, dict) or document.pop("format", None) != self.name:
            raise Refused(_("This is another kind of file"), _("Choose a file that this app saved."))
        version = document.pop("version", None)
        if type(version) is not int or version < 1:
            raise Damaged(_("It does not say which version it is."))
        if version > self.version:
            raise Refused(_("This file is from a newer version"), _("Update the app, then open it again."))
        return read_as(self.contents, document)


def read_as(shape: type[Contents], fields: dict[str, Any]) -> Contents:
    try:
        return _converter.structure(fields, shape)
    except BaseValidationError as error:
        place = transform_error(error, shape.__name__)[0].rpartition(" @ ")[2]
        raise Damaged(_("Something is wrong or missing at %(place)s.") % {"place": place}) from error


def _parse(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise TooLarge(_("The limit is %(size)d MB.") % {"size": MOST_MEGABYTES})
    try:
        text = data.decode(json.detect_encoding(data), "surrogatepass")
        if deep_json.has_more_values_than(limits.VALUES_IN_A_FILE, text):
            raise TooLong
        if deep_json.is_nested_too_deeply(text, 2 * limits.VALUES_IN_A_FILE):
            raise RecursionError
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        reason = _("It was cut short, or it is not a file that this app saved.")
        raise Refused(_("This file cannot be read"), reason) from error


def _number(value: object, kind: type[int]) -> int:
    if type(value) is not int or not 0 <= value <= HIGHEST_NUMBER:
        raise ValueError(value)
    return kind(value)


def _truth(value: object, _type: type) -> bool:
    if not isinstance(value, bool):
        raise ValueError(value)
    return value


def _text(value: object, kind: type[str]) -> str:
    """`kind` may be a StrEnum."""
    if not isinstance(value, str) or UNSTORABLE.search(value):
        raise ValueError(value)
    return kind(value)


def _moment(value: str, _type: type) -> datetime:
    moment = datetime.fromisoformat(value)
    offset = moment.utcoffset()
    if offset is None or abs(offset) > WIDEST_OFFSET or not EARLIEST <= moment < LATEST:
        raise ValueError(value)
    return moment


def _is_list(kind: type) -> bool:
    return get_origin(kind) is list


def _list_reader(kind: type) -> Callable[[Any, Any], Any]:
    read_items = list_structure_factory(kind, _converter)

    def read(value: object, kind: Any) -> Any:
        if not isinstance(value, list):
            raise ValueError(value)
        return read_items(value, kind)

    return read


# Left to itself, cattrs would take "3" for a number and anything at all for a text.
_converter = Converter(forbid_extra_keys=True, omit_if_default=True)
_converter.register_structure_hook(int, _number)
_converter.register_structure_hook(bool, _truth)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(datetime, _moment)
_converter.register_structure_hook_factory(_is_list, _list_reader)
_converter.register_unstructure_hook(datetime, datetime.isoformat)
