"""From a file's name and bytes to a picture that may be stored."""

import hashlib
import io
import unicodedata
from dataclasses import dataclass, field
from pathlib import PurePosixPath

import filetype
import imagesize
from defusedxml import ElementTree
from django.utils.translation import gettext as _

from companion.boxes.models.cards import PICTURE_NAME_LENGTH
from companion.boxes.pictures import limits
from companion.spreadsheets import FileRefusal, no_longer_than

SVG = "image/svg+xml"
CONTENT_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": SVG,
}


@dataclass(frozen=True)
class PictureFile:
    """Its fields are those of the model."""

    name: str
    description: str
    digest: str
    content_type: str
    width: int
    height: int
    size: int
    data: bytes = field(repr=False, compare=False)


def picture_name(typed: str) -> str:
    """The one spelling of a name, since file systems differ in case and in how they store accents."""
    return no_longer_than(" ".join(unicodedata.normalize("NFC", typed.lower()).split()), PICTURE_NAME_LENGTH)


def read_picture(name: str, data: bytes, description: str = "") -> PictureFile:
    """Raises FileRefusal, whose message does not quote the name: it could spoil."""
    name = picture_name(name)
    content_type = CONTENT_TYPES.get(PurePosixPath(name).suffix)
    if content_type is None:
        raise FileRefusal(_("A picture is a PNG, JPEG, WebP or SVG file."))
    if len(data) > limits.MOST_BYTES:
        raise FileRefusal(
            _("A picture may have %(size)d MB.") % {"size": limits.MOST_BYTES // limits.MEGABYTE}
        )
    width, height = _size_of_svg(data) if content_type == SVG else _size_in_pixels(data, content_type)
    digest = hashlib.sha256(data).hexdigest()[:32]
    return PictureFile(name, description, digest, content_type, width, height, len(data), data)


def _size_in_pixels(data: bytes, content_type: str) -> tuple[int, int]:
    width, height = imagesize.get(io.BytesIO(data))
    if filetype.guess_mime(data) != content_type or min(width, height) < 1:
        raise FileRefusal(_("This is not the kind of picture that its name says."))
    return width, height


def _size_of_svg(data: bytes) -> tuple[int, int]:
    *_corner, width, height = ElementTree.fromstring(data).get("viewBox", "0 0 300 150").split()
    return round(float(width)), round(float(height))
