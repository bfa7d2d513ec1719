"""Cells that name items: one item, or all that a gate asks for."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from companion.irongate.packs.limits import MOST_ITEMS_AT_A_GATE
from companion.irongate.rules.pieces import Item
from companion.spreadsheets import BadCell

SEPARATORS = re.compile(r"[,;/+&\n]|\band\b")
# "2 x cash", "2 cash", "cash x2" or "cash".
SO_MANY = re.compile(r"(?:(\d{1,9}) ?[x×*]? ?)?(\D+?)(?: ?[x×*] ?(\d{1,9}))?")


def read_item(cell: str) -> Item:
    if item := _named(cell):
        return item
    raise BadCell(_("Write one of: %(words)s.") % {"words": write_items(Item)})


def read_items(cell: str) -> tuple[Item, ...]:
    parts = SEPARATORS.split(unicodedata.normalize("NFKC", cell).lower())
    wanted = [_so_many(" ".join(part.split())) for part in parts if part.strip()]
    if not 0 < sum(count for _item, count in wanted) <= MOST_ITEMS_AT_A_GATE:
        raise BadCell(_("A gate asks for 1 to %(most)d items.") % {"most": MOST_ITEMS_AT_A_GATE})
    return tuple(item for item, count in wanted for _copy in range(count))


def write_items(items: Iterable[Item]) -> str:
    return ", ".join(items)


def _so_many(text: str) -> tuple[Item, int]:
    match = SO_MANY.fullmatch(text)
    if match and not (match[1] and match[3]) and (item := _named(match[2])):
        return item, int(match[1] or match[3] or 1)
    message = _("Write items with commas between them, such as “2 x cash, rope”. The items are: %(items)s.")
    raise BadCell(message % {"items": write_items(Item)})


def _named(text: str) -> Item | None:
    """In any case, with or without the space, and as one or as several: "2 ropes", "1 book"."""
    word = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", text).lower())
    for item in Item:
        name = item.replace(" ", "")
        if word in (name, f"{name}s", f"{name}es", name.removesuffix("s")):
            return item
    return None
