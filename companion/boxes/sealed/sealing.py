"""A whole box to and from the bytes of an `.asylumbox` file."""

import io
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED

from django.utils.translation import gettext as _

from companion.boxes.pictures.reading import SVG, PictureFile, read_description, read_picture
from companion.boxes.sealed.archive import Archive, damaged, pack
from companion.boxes.sealed.assembling import assemble
from companion.boxes.sealed.describing import describe
from companion.boxes.sealed.description import Description
from companion.boxes.sealed.documents import as_document, read_document
from companion.boxes.sealed.limits import FOR_THE_ADMIN, VALUES_FOR_A_CARD, Limits
from companion.boxes.whole import WholeBox
from companion.deep_json import has_more_values_than, is_nested_too_deeply
from companion.own_files import is_meant_as_sealed
from companion.spreadsheets import FileRefusal

ENDING = "asylumbox"
# Not a zip's, or Safari would add ".zip" to the name and unpack it.
CONTENT_TYPE = "application/octet-stream"
DESCRIPTION = "box.json"
# Deflate leaves a photo's bytes as they are, with any words in them. So each bit of a picture is flipped.
FLIPPED = bytes(reversed(range(256)))


def seal(whole: WholeBox) -> bytes:
    """The same box gives the same bytes. One that `unseal` would refuse raises FileRefusal here instead."""
    # In ASCII, which deflate never leaves readable, however short it is.
    text = json.dumps(as_document(describe(whole)), separators=(",", ":")).encode("ascii")
    FOR_THE_ADMIN.check_text(len(text))
    FOR_THE_ADMIN.check_pictures([picture.size for picture in whole.pictures.values()])
    assemble(read_document(_parse(text, FOR_THE_ADMIN)), FOR_THE_ADMIN)
    return pack(_members(text, whole))


def unseal(file: IO[bytes], limits: Limits = FOR_THE_ADMIN, *, with_bytes: bool = True) -> WholeBox:
    """Raises FileRefusal, whose reason spoils nothing. The file must be one that can seek.

    A preview does without the pictures' bytes, which are then checked and let go one by one.
    """
    archive = Archive(file, limits)
    described = _description(archive, limits)
    whole = assemble(described, limits)
    entries = list(enumerate(sorted(described.pictures.items()), 1))
    if archive.sizes().keys() != {_picture_member(number) for number, _entry in entries}:
        raise FileRefusal(_("The file lacks a picture, or holds a file that is not part of the box."))
    pictures = (_picture(archive, number, name, words) for number, (name, words) in entries)
    return replace(whole, pictures={it.name: it if with_bytes else replace(it, data=b"") for it in pictures})


def refuse_broken_seal(data: bytes, name: str) -> None:
    """For a door that takes spreadsheets too, so that a sealed box is refused with its own reasons."""
    if is_meant_as_sealed(data, name):
        Archive(io.BytesIO(data), FOR_THE_ADMIN)


def name_on(file: IO[bytes]) -> str:
    """The box's name, for which no picture is unpacked."""
    return _description(Archive(file, FOR_THE_ADMIN), FOR_THE_ADMIN).name


def _description(archive: Archive, limits: Limits) -> Description:
    sizes = archive.sizes()
    if DESCRIPTION not in sizes:
        raise damaged()
    limits.check_text(sizes.pop(DESCRIPTION))
    limits.check_pictures(list(sizes.values()))
    return read_document(_parse(archive.take(DESCRIPTION), limits))


def _members(text: bytes, whole: WholeBox) -> Iterator[tuple[str, bytes, int]]:
    yield DESCRIPTION, text, ZIP_DEFLATED
    for number, (_name, picture) in enumerate(sorted(whole.pictures.items()), 1):
        compression = ZIP_DEFLATED if picture.content_type == SVG else ZIP_STORED
        yield _picture_member(number), picture.data.translate(FLIPPED), compression


def _picture_member(number: int) -> str:
    return f"pictures/{number}"


def _picture(archive: Archive, number: int, name: str, description: str) -> PictureFile:
    data = archive.take(_picture_member(number)).translate(FLIPPED)
    try:
        # A description that was cleared stays so, though a drawing may have a title of its own.
        return replace(read_picture(name, data), description=read_description(description))
    except FileRefusal as refusal:
        message = _("Picture %(number)d of the file cannot be used. %(reason)s")
        raise FileRefusal(message % {"number": number, "reason": refusal}) from refusal


def _parse(data: bytes, limits: Limits) -> dict[str, Any]:
    most_values = VALUES_FOR_A_CARD * limits.cards + limits.pictures
    try:
        text = data.decode("utf-8-sig")
        if has_more_values_than(most_values, text):
            raise limits.too_many_rows()
        if is_nested_too_deeply(text, 2 * most_values):
            raise damaged()
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise damaged() from error
    if not isinstance(document, dict):
        raise damaged()
    if any(isinstance(rows, list) and len(rows) > limits.cards for rows in document.values()):
        raise limits.too_many_rows()
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise damaged()
    return fields
