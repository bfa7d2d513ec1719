"""The size of a PNG, JPEG or WebP, and whether its end is there. No pixel is decoded."""

import io

import imagesize
from django.utils.translation import gettext as _

from companion.boxes.pictures import limits
from companion.boxes.pictures.kinds import JPEG, PNG
from companion.spreadsheets import FileRefusal

PNG_END = b"IEND\xaeB`\x82"
JPEG_SCAN, JPEG_END = b"\xff\xda", b"\xff\xd9"
MOST_JPEG_SEGMENTS = 1000


def size_in_pixels(data: bytes, content_type: str) -> tuple[int, int]:
    """As it is shown, after any turn that its EXIF asks for. Raises FileRefusal."""
    width, height = imagesize.get(io.BytesIO(data))
    limits.check_pixels(width, height)
    if min(width, height) < 1 or not _has_its_end(data, content_type):
        raise FileRefusal(_("The picture is cut off or damaged. Save or copy it again."))
    return width, height


def _has_its_end(data: bytes, content_type: str) -> bool:
    """More may follow the end: some phones put a film there."""
    if content_type == PNG:
        return PNG_END in data
    if content_type == JPEG:
        return data.find(JPEG_END, _jpeg_scan(data)) >= 0
    return 8 + int.from_bytes(data[4:8], "little") <= len(data)  # a WebP states its length


def _jpeg_scan(data: bytes) -> int:
    """Where the pixels begin. A segment before them may hold a thumbnail, with an end of its own."""
    place = 2
    for _segment in range(MOST_JPEG_SEGMENTS):
        if data.startswith(JPEG_SCAN, place):
            return place
        is_padding = not data.startswith(b"\xff", place) or data.startswith(b"\xff\xff", place)
        place += 1 if is_padding else 2 + int.from_bytes(data[place + 2 : place + 4])
    return len(data)
