"""Whether a file is the kind of picture that its name says."""

import codecs
import re
from pathlib import PurePosixPath

import filetype
from django.utils.translation import gettext as _

from companion.spreadsheets import FileRefusal

PNG, JPEG, WEBP, SVG = "image/png", "image/jpeg", "image/webp", "image/svg+xml"
CONTENT_TYPES = {".png": PNG, ".jpg": JPEG, ".jpeg": JPEG, ".webp": WEBP, ".svg": SVG}
KINDS = {PNG: "PNG", JPEG: "JPEG", WEBP: "WebP", SVG: "SVG", "image/apng": "PNG"}
LETTERS_TO_TELL = 4096


def content_type_of(name: str, data: bytes) -> str:
    """Raises FileRefusal, which says what the file really is."""
    content_type, kind = CONTENT_TYPES.get(PurePosixPath(name).suffix), _kind_of(data)
    # Only reading an SVG shows that it is one.
    if content_type and (kind == KINDS[content_type] or (content_type == SVG and kind is None)):
        return content_type
    if kind is None:
        raise FileRefusal(_("This is not a PNG, JPEG, WebP or SVG picture."))
    if kind in KINDS.values():
        message = _("This is really %(kind)s, which is not what its name says. End the name with %(ending)s.")
        ending = next(ending for ending, each in CONTENT_TYPES.items() if KINDS[each] == kind)
        raise FileRefusal(message % {"kind": kind, "ending": ending})
    raise other_kind(kind)


def other_kind(kind: str) -> FileRefusal:
    return FileRefusal(_("This file is %(kind)s. Save it as PNG, JPEG, WebP or SVG.") % {"kind": kind})


def _kind_of(data: bytes) -> str | None:
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    beginning = data[:LETTERS_TO_TELL].decode("utf-16" if is_wide else "utf-8-sig", "replace").lstrip()
    if beginning.startswith("<"):
        root = re.search(r"<(?:!doctype\s+)?(svg|html)\b", beginning, re.IGNORECASE)
        return root[1].upper() if root else None
    found = filetype.guess(data)
    return KINDS.get(found.mime, found.extension.upper()) if found else None
