"""From a file's name and bytes to a picture that may be stored."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from companion.boxes.models.cards import PICTURE_NAME_LENGTH
from companion.boxes.pictures import limits
from companion.boxes.pictures.kinds import CONTENT_TYPES, SVG, content_type_of
from companion.boxes.pictures.pixels import size_in_pixels
from companion.boxes.pictures.svg import read_svg
from companion.spreadsheets import BadCell, FileRefusal, tidy

__all__ = ["CONTENT_TYPES", "SVG", "PictureFile", "picture_name", "read_description", "read_picture"]

AS_TYPED = str.maketrans("‘’–—", "''--")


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


def spelling(name: str) -> str:
    """The one spelling. File systems differ in case and accents, and spreadsheets restyle punctuation."""
    return " ".join(unicodedata.normalize("NFC", name.lower()).translate(AS_TYPED).split())


def picture_name(typed: str) -> str:
    """Raises BadCell."""
    if re.search(r"[/\\]", typed):
        raise BadCell(_("A picture’s name has no folder in it, and so no slash."))
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", typed):
        raise BadCell(_("A picture’s name cannot hold a line break or another control character."))
    if len(name := spelling(typed)) > PICTURE_NAME_LENGTH:
        message = _("A picture’s name may have %(limit)d characters, and no more.")
        raise BadCell(message % {"limit": PICTURE_NAME_LENGTH})
    return name


def read_description(typed: str) -> str:
    """Raises FileRefusal."""
    if len(description := tidy(typed)) > limits.LONGEST_DESCRIPTION:
        message = _("A picture’s description may have %(limit)d characters, and no more.")
        raise FileRefusal(message % {"limit": limits.LONGEST_DESCRIPTION})
    if re.search("[\0\ud800-\udfff]", description):
        raise FileRefusal(_("The picture’s description holds a character that is not text."))
    return description


def read_picture(name: str, data: bytes, description: str = "") -> PictureFile:
    """Raises FileRefusal, whose message does not quote the name: it could spoil."""
    try:
        name = picture_name(name)
    except BadCell as error:
        raise FileRefusal(str(error)) from error
    description = read_description(description)
    if not data:
        raise FileRefusal(_("The picture’s file is empty."))
    content_type = content_type_of(name, data)
    limits.check_bytes(len(data))
    width, height, its_own = (
        read_svg(data) if content_type == SVG else (*size_in_pixels(data, content_type), "")
    )
    digest = hashlib.sha256(data).hexdigest()[:32]
    return PictureFile(name, description or its_own, digest, content_type, width, height, len(data), data)
