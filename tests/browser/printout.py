"""A printed kit, read back from its PDF as someone with scissors would. Lengths are in millimetres."""

import re
import unicodedata
from functools import cached_property
from typing import NamedTuple

import pypdfium2

MM = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
GRID_WIDTH, GRID_TOP = 180, 15
GRID_HEIGHTS = {"a4": 260, "letter": 242}
COLUMNS_AND_ROWS = {"small": (2, 3), "medium": (2, 2), "large": (1, 2)}
DRIFT = 4
FOOT = 13.5


class Patch(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, it):
        return (
            self.left <= it.left
            and it.right <= self.right
            and self.top <= it.top
            and it.bottom <= self.bottom
        )


def letters(text):
    """What line breaks, ligatures and capitals leave alone."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text)).casefold()


class Page:
    def __init__(self, page):
        self.width, self.height = (length * MM for length in page.get_size())
        text = page.get_textpage()
        self.signs = []
        for index in range(text.count_chars()):
            left, bottom, right, top = (length * MM for length in text.get_charbox(index))
            sign = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
            self.signs.append((sign, Patch(left, self.height - top, right, self.height - bottom)))

    def read(self, patch):
        return "".join(sign for sign, at in self.signs if patch.holds(at))

    def large_digits(self, patch):
        """From left to right."""
        large = ((at, sign) for sign, at in self.signs if at.bottom - at.top > 6 and patch.holds(at))
        return "".join(sign for _, sign in sorted(large) if sign.isdigit())

    @cached_property
    def heading(self):
        return self.read(Patch(0, 0, self.width, GRID_TOP))

    @property
    def body(self):
        return self.read(Patch(0, GRID_TOP, self.width, self.height))

    def flipped(self, patch):
        """Where it lies once the sheet is turned over its long edge."""
        return patch._replace(left=self.width - patch.right, right=self.width - patch.left)


class Printout:
    def __init__(self, pdf, paper, layout, size):
        self.pages = [Page(page) for page in pypdfium2.PdfDocument(pdf)]
        self.paper, self.layout, self.size = paper, layout, size

    def run(self, name):
        return [page for page in self.pages if name in page.heading]

    def cards(self, deck):
        """Each back's number, with the words and the foot of the face that ends up behind it."""
        for back_page, back, face_page, face in self._backs_and_faces(deck):
            if number := back_page.large_digits(back):
                words = Patch(face.left + DRIFT, face.top + DRIFT, face.right - DRIFT, face.bottom - FOOT)
                foot = words._replace(top=words.bottom, bottom=face.bottom - DRIFT)
                upright = number[::-1] if (self.layout, self.size) == ("folded", "large") else number
                yield upright, letters(face_page.read(words)), letters(face_page.read(foot))

    def _backs_and_faces(self, deck):
        pages, patches = self.run(deck), self._patches()
        if self.layout == "folded":
            pairs = list(zip(patches[::2], patches[1::2], strict=True))
            return [(page, back, page, face) for page in pages for back, face in pairs]
        fronts = [(page, self.pages[index + 1]) for index, page in enumerate(self.pages) if index % 2 == 0]
        return [
            (front, it, reverse, front.flipped(it))
            for front, reverse in fronts
            if front in pages
            for it in patches
        ]

    def _patches(self):
        columns, rows = COLUMNS_AND_ROWS[self.size]
        width, height = GRID_WIDTH / columns, GRID_HEIGHTS[self.paper] / rows
        left = (PAPERS[self.paper][0] - GRID_WIDTH) / 2
        corners = [
            (left + column * width, GRID_TOP + row * height)
            for row in range(rows)
            for column in range(columns)
        ]
        return [Patch(x, y, x + width, y + height) for x, y in corners]
