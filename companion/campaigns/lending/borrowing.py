"""Storing a box that players have brought in a file. It is named by the file's digest, and stored once."""

import hashlib
from dataclasses import dataclass
from functools import partial
from typing import IO, Self

from django.utils.translation import gettext as _

from companion.boxes.models import Box
from companion.boxes.pictures.limits import MEGABYTE
from companion.boxes.sealed import OverLimit, unseal
from companion.boxes.whole import WholeBox, store_whole
from companion.campaigns.lending import bounds
from companion.campaigns.models import BORROWED_SLUG_START
from companion.spreadsheets import FileRefusal
from companion.tables.notices import Refused


@dataclass(frozen=True)
class BroughtBox:
    slug: str
    whole: WholeBox

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        """Raises Refused, with the reason."""
        try:
            whole = unseal(file, bounds.ONE_FILE)
            bounds.check_lines(whole)
        except OverLimit as refusal:
            way_out = _("The owner can import a larger box in the admin.")
            raise Refused(_("This file is too large"), f"{refusal} {way_out}") from refusal
        except FileRefusal as refusal:
            raise Refused(_("This file cannot be read"), str(refusal)) from refusal
        if not whole.contents.stories:
            raise Refused(_("This box has no story yet"), _("Ask for the file again once it has one."))
        return cls(BORROWED_SLUG_START + _digest(file), whole)

    def store(self) -> Box:
        """Begin its campaign in the same `transactions.writing()`: a box without one would stay for ever."""
        box = Box.objects.filter(slug=self.slug).first()
        if box is None:
            # `loaddata` can bring some without their campaigns, and no page lists those.
            Box.objects.filter(is_borrowed=True, campaigns=None).delete()
            box = Box(slug=self.slug, is_borrowed=True)
            store_whole(box, self.whole)
            bounds.check_room()
        return box


def _digest(file: IO[bytes]) -> str:
    file.seek(0)
    digest = hashlib.sha256()
    for chunk in iter(partial(file.read, MEGABYTE), b""):
        digest.update(chunk)
    return digest.hexdigest()[:32]
