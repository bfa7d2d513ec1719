"""An SVG's size and its own description. Nothing is taken out of it: serving.py makes it inert."""

import re
from typing import NamedTuple
from xml.parsers import expat

from django.utils.translation import gettext as _

from companion.boxes.pictures import limits
from companion.boxes.pictures.kinds import other_kind
from companion.spreadsheets import FileRefusal

NAMESPACE = "http://www.w3.org/2000/svg "
PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}
DEFAULT_WIDTH, DEFAULT_HEIGHT = 300, 150  # as in a browser
SMALLEST_SIDE = 16
MOST_EXPANDED = 4 * limits.MOST_BYTES
EDITORS_CREDIT = re.compile("(Created|Generated|Produced) (with|using|by) ")


class Drawing(NamedTuple):
    width: int
    height: int
    description: str


def read_svg(data: bytes) -> Drawing:
    """Raises FileRefusal."""
    reader = _Reader(data)
    texts = (" ".join("".join(reader.texts[tag]).split()) for tag in ("desc", "title"))
    description = next((text for text in texts if text and not EDITORS_CREDIT.match(text)), "")
    return Drawing(*_in_whole_pixels(*_size(reader.root)), description[: limits.LONGEST_DESCRIPTION].strip())


class _Reader:
    """Expat itself, since Illustrator declares entities, which defusedxml refuses. It fetches nothing."""

    def __init__(self, data: bytes) -> None:
        self.root: dict[str, str] = {}
        self.texts: dict[str, list[str]] = {"desc": [], "title": []}
        self._open: list[str] = []
        self._references, self._tags, self._defaults = data.count(b"&"), data.count(b"<"), 0
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, lambda _tag: self._open.pop()
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler, parser.AttlistDeclHandler = self._entity, self._default
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, LookupError, ValueError) as error:  # the last two are for its encoding
            message = _("The SVG is cut off or damaged at line %(line)d. Save it again.")
            raise FileRefusal(message % {"line": parser.CurrentLineNumber}) from error

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._open:
            _check_root(tag)
            self.root = attributes
        self._open.append(tag.removeprefix(NAMESPACE))

    def _text(self, text: str) -> None:
        """A deeper title is that of one shape."""
        match self._open:
            case [_svg, tag] if tag in self.texts:
                self.texts[tag].append(text)

    def _entity(self, _name: str, is_parameter: bool, value: str | None, *_source: str | None) -> None:
        if is_parameter or value is None or "&" in value or len(value) * self._references > MOST_EXPANDED:
            raise _expands()

    def _default(self, _tag: str, attribute: str, _kind: str, value: str | None, _required: bool) -> None:
        self._defaults += len(attribute) + len(value or "")
        if self._defaults * self._tags > MOST_EXPANDED:
            raise _expands()


def _expands() -> FileRefusal:
    return FileRefusal(
        _("The SVG has entities that grow too large or read other files. Save it as plain SVG.")
    )


def _check_root(tag: str) -> None:
    if tag == "svg":
        raise FileRefusal(_("The SVG lacks its xmlns attribute, so no browser would show it."))
    if tag != f"{NAMESPACE}svg":
        raise other_kind("XML")


def _size(root: dict[str, str]) -> tuple[float, float]:
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    if width and height:
        return width, height
    match [_length(each) for each in root.get("viewBox", "").replace(",", " ").split(maxsplit=4)]:
        case [_left, _top, across, down] if across and down:
            scale = width / across or height / down or 1
            return across * scale, down * scale
    return width or DEFAULT_WIDTH, height or DEFAULT_HEIGHT


def _length(text: str) -> float:
    """In pixels. It is 0 if it is relative, or makes no sense."""
    found = re.fullmatch(r"\+?([0-9]*\.?[0-9]+(?:e[+-]?[0-9]+)?)([a-z]*)", text.strip().lower()[:50])
    pixels = float(found[1]) * PIXELS_IN.get(found[2], 0) if found else 0
    return pixels if 1e-9 < pixels < 1e9 else 0


def _in_whole_pixels(width: float, height: float) -> tuple[int, int]:
    """A drawing has any size that it is given, so only its shape must be kept."""
    longest = max(width, height)
    scale = (DEFAULT_WIDTH if longest < SMALLEST_SIDE else min(longest, limits.LONGEST_SIDE)) / longest
    return max(round(width * scale), 1), max(round(height * scale), 1)
