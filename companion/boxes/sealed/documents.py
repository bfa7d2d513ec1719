"""A description to and from what JSON and TOML parse into. Nothing in a document is trusted."""

import re
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin

from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError, transform_error
from cattrs.errors import IterableValidationError, IterableValidationNote
from django.utils.translation import gettext as _

from companion.boxes.sealed.description import Description
from companion.spreadsheets import BadCell, FileRefusal, no_longer_than, whole_number
from companion.spreadsheets.faults import quoted
from companion.spreadsheets.limits import MAX_CELL_LENGTH
from companion.spreadsheets.texts import storable

Hook = Callable[[Any, Any], Any]


def as_document(description: Description) -> dict[str, Any]:
    document: dict[str, Any] = _converter.unstructure(description)
    return document


def read_document(document: dict[str, Any]) -> Description:
    """Raises FileRefusal, which gives the place of the first fault and quotes no value."""
    try:
        return _converter.structure(document, Description)
    except BaseValidationError as error:
        reason, _at, path = transform_error(error, "box", _reason)[0].rpartition(" @ ")
        place = re.sub(r"\[(\d+)]", lambda index: f" {int(index[1]) + 1}", path.removeprefix("box."))
        raise faulty(place.replace(".", ", "), reason) from error


def faulty(place: str, reason: str) -> FileRefusal:
    message = _("The box’s description has a fault at “%(place)s”: %(reason)s")
    return FileRefusal(message % {"place": place, "reason": reason})


def _reason(error: BaseException, _kind: type | None) -> str:
    if isinstance(error, BadCell):
        return str(error)
    if isinstance(error, ForbiddenExtraKeysError):
        return _("There is no such field as %(name)s.") % {"name": quoted(min(error.extra_fields))}
    return _("It is missing, or is the wrong kind of value.")


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def _number(value: object) -> int:
    if type(value) is not int:
        raise BadCell(_("Write a whole number, without quotation marks."))
    return value


def _text(value: object, _kind: type = str) -> str:
    if not isinstance(value, str):
        raise BadCell(_("Write a text, in quotation marks."))
    return storable(no_longer_than(value, MAX_CELL_LENGTH))


def _by_annotation(annotated: Any) -> Hook:
    kind, rule = get_args(annotated)
    if kind is int:
        return lambda value, _kind: whole_number(str(_number(value)), rule)
    return lambda value, _kind: _text(value) and rule(value)


def _list(kind: Any) -> Hook:
    """cattrs' own would go on to gather every fault, which takes long when all the entries have one."""
    (entry,) = get_args(kind)

    def read(values: object, _kind: Any) -> list[Any]:
        result = []
        for index, value in enumerate(_exactly(values, list)):
            try:
                result.append(_converter.structure(value, entry))
            except Exception as error:  # as cattrs does: a value of the wrong kind can raise anything
                error.add_note(IterableValidationNote("entry", index, entry))
                raise IterableValidationError("list", [error], kind) from error
        return result

    return read


def _table(kind: Any) -> Hook:
    """cattrs' own would put the key in its message, and a picture's name can spoil."""
    names, values = get_args(kind)

    def read(table: object, _kind: Any) -> dict[str, str]:
        pairs = _exactly(table, dict).items()
        result = {_converter.structure(name, names): _converter.structure(it, values) for name, it in pairs}
        if len(result) < len(pairs) or "" in result:
            raise BadCell(_("A name is empty, or is there twice."))
        return result

    return read


def _is_a(origin: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is origin


# Left to itself, cattrs would take "3" for a number and anything at all for a text.
_converter = Converter(forbid_extra_keys=True, omit_if_default=True)
_converter.register_structure_hook(bool, _exactly)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook_factory(_is_a(Annotated), _by_annotation)
_converter.register_structure_hook_factory(_is_a(list), _list)
_converter.register_structure_hook_factory(_is_a(dict), _table)
