"""A fresh campaign on a box that came in a file."""

import threading
from typing import IO

from django import forms
from django.utils.translation import gettext_lazy as _

from companion import transactions
from companion.campaigns.lending.borrowing import BroughtBox
from companion.campaigns.rules.cards.ways_of_play import Way
from companion.campaigns.views.opening import begin_campaign
from companion.own_files import START_BYTES, is_meant_as_sealed, own_file
from companion.spreadsheets.other_formats import ZIP_MARK
from companion.tables.models import Table
from companion.tables.notices import NotSaved

# One at a time bounds the memory, and leaves the other threads to the players.
_turn_to_open = threading.Lock()


class BorrowingForm(forms.Form):
    """A part can be lent alone."""

    first_story = forms.IntegerField(label=_("First story"), required=False)


def is_meant_as_a_box(file: IO[bytes], name: str) -> bool:
    """A damaged one too, so that it is refused with a box's reasons."""
    start = file.read(START_BYTES)
    file.seek(0)
    return is_meant_as_sealed(start, name) or (start.startswith(ZIP_MARK) and not own_file(start))


def open_box(file: IO[bytes], *, is_printed: bool = False, first_story: int | None = None) -> Table:
    """Raises Refused, and then nothing has been written."""
    if not _turn_to_open.acquire(timeout=transactions.SECONDS_TO_WAIT):
        raise NotSaved
    try:
        return _begin(BroughtBox.read(file), first_story, is_printed=is_printed)
    finally:
        _turn_to_open.release()


def _begin(brought: BroughtBox, first_story: int | None, *, is_printed: bool) -> Table:
    # Any other box is played beside its cards anyway.
    way = Way.PRINTED if is_printed and brought.whole.on_screen else ""
    with transactions.writing():
        return begin_campaign(brought.store(), first_story=first_story, way=way)
