"""Cells that hold words."""

import re
import unicodedata
from collections.abc import Collection

from django.utils.translation import gettext as _

from companion.spreadsheets.faults import BadCell

# Copying from a web page or joining two files leaves these behind.
INVISIBLE = "\ufeff\u200b\u2060"
SPACES = "".join(filter(str.isspace, map(chr, range(0x3001))))


def tidy(text: str) -> str:
    """Text without padding and with one kind of line break: what survives being saved by any program."""
    return text.strip(SPACES + INVISIBLE).replace("\r\n", "\n").replace("\r", "\n")


def one_of(text: str, words: Collection[str]) -> str:
    """The one of these lower-case words that the cell holds, in any case."""
    word = unicodedata.normalize("NFKC", text).lower()
    if word not in words:
        raise BadCell(_("Write one of: %(words)s.") % {"words": ", ".join(words)})
    return word


def no_longer_than(text: str, length: int) -> str:
    if len(text) > length:
        raise BadCell(_("This is over the limit of %(limit)s characters.") % {"limit": f"{length:,}"})
    return text


def storable(text: str) -> str:
    """Databases refuse NUL and half a surrogate pair, and a workbook can spell both."""
    if re.search("[\0\ud800-\udfff]", text):
        raise BadCell(_("This holds a character that is not text. Type the cell again."))
    return text
