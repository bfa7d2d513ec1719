"""From a text file's bytes to its text."""

import codecs

from django.utils.translation import gettext as _

from companion.spreadsheets.faults import FileRefusal

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def decode(data: bytes) -> str:
    """The text, with every line break as a line feed."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise FileRefusal(
            _("Line %(line)d is not in a text encoding that can be read. Save the file as CSV UTF-8 or XLSX.")
            % {"line": line}
        ) from error
    if "\0" in text:
        raise FileRefusal(
            _("This is not a CSV or XLSX file, or it is damaged: line %(line)d holds a zero byte.")
            % {"line": text.count("\n", 0, text.index("\0")) + 1}
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of plain letters and digits is zero.
    start = data[:200]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 4:
        return "utf-16-be"
    return "utf-8" if _is_mostly_utf8(data) else "cp1252"


def _is_mostly_utf8(data: bytes) -> bool:
    """Read as Windows-1252, UTF-8 with one bad byte would have every accent garbled without a word."""
    readable = data.decode("utf-8", "ignore")
    bad_bytes = len(data) - len(readable.encode())
    accents = len(readable) - len(readable.encode("ascii", "ignore"))
    return accents >= bad_bytes
