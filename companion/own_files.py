"""Telling the app's own files apart, so that one given in the wrong place is sent to the right one."""

import re
from enum import Enum, auto
from pathlib import Path

from django.utils.translation import gettext as _

# Enough to hold the mark of each.
START_BYTES = 4096
# The name of a sealed box's first member.
SEALED_MARK = "asylumbox-version"


class OwnFile(Enum):
    BACKUP = auto()
    CAMPAIGN = auto()
    BOX = auto()
    SEALED_BOX = auto()
    PACK = auto()
    SPREADSHEET = auto()  # of a box or of a pack: its first bytes do not say

    @property
    def directions(self) -> str:
        return {
            OwnFile.BACKUP: _(
                "This looks like a backup. Give it to `asylum restore`, or to “Restore a backup” in the "
                "offline edition."
            ),
            OwnFile.CAMPAIGN: _(
                "This is a saved campaign. Give it to “Open a saved campaign”, on the home page."
            ),
            OwnFile.BOX: _("This file holds an Asylum box. Import it as a box, in the admin."),
            OwnFile.SEALED_BOX: _(
                "This is a sealed box. Import it as a box, in the admin, or open it from the home page."
            ),
            OwnFile.PACK: _("This file holds an Iron Gate pack. Import it as a pack, in the admin."),
            OwnFile.SPREADSHEET: _(
                "This is a spreadsheet. If it holds a box or a pack, import it in the admin."
            ),
        }[self]


MARKS = {
    OwnFile.BACKUP: rb"SQLite format 3",
    OwnFile.CAMPAIGN: rb'(?s){.*"format"\s*:\s*"asylum-campaign"',
    OwnFile.BOX: rb'(?s)\[\s*{.*"model"\s*:\s*"boxes\.',
    OwnFile.PACK: rb'(?s)\[\s*{.*"model"\s*:\s*"packs\.',
    OwnFile.SPREADSHEET: rb'(?s:PK\x03\x04.*(?:xl/|spreadsheet))|(?i:(?:[\w" ]*[,;\t])*"?card"?[,;\t\r\n])',
}


def own_file(data: bytes) -> OwnFile | None:
    # Not only at the start: zipping a box again changes the order, and a zip may hold the file itself.
    if data.startswith(b"PK\x03\x04") and (SEALED_MARK.encode() in data or b".asylumbox" in data):
        return OwnFile.SEALED_BOX
    start = _start(data)
    return next((kind for kind, mark in MARKS.items() if re.match(mark, start)), None)


def is_meant_as_sealed(data: bytes, name: str) -> bool:
    """A download that broke off at once, or fetched a sign-in page, has only its name to tell it by."""
    kind = own_file(data)
    return kind is OwnFile.SEALED_BOX if kind else name.lower().endswith(".asylumbox")


def own_file_at(path: Path) -> OwnFile | None:
    try:
        with path.open("rb") as file:
            return own_file(file.read(START_BYTES))
    except OSError:
        return None


def is_json(data: bytes) -> bool:
    """Or meant to be: it may have been cut short, or pasted under a comment or a code fence."""
    return bool(re.match(rb'(?:(?:```|//|/\*).*\s+)?(?:\[\s*(?:{|]?\s*\Z)|{\s*["}])', _start(data)))


def _start(data: bytes) -> bytes:
    """Without zeros and a byte-order mark, ASCII is the same in every encoding."""
    return data[:START_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
