"""Numbers for new cards."""

import random
import re
from collections.abc import Collection, Iterator
from string import digits

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion.boxes.files.columns import CARDS
from companion.boxes.models import Box, Part

NEIGHBOURS = range(-10, 11)
# First cards, years and round numbers: what players try when they are stuck.
OBVIOUS = re.compile(r"(00|19|20)..|..00")


def is_made_up_here(box: Box) -> bool:
    """Any other box is real cardboard, where an invented number or face would give wrong verdicts."""
    return box.on_screen or bool(box.author)


def check_is_made_up_here(box: Box) -> None:
    if not is_made_up_here(box):
        raise ValidationError(_("This box’s numbers are on its cards, so the app cannot make one up."))


def suggest_number(part: Part) -> str:
    check_is_made_up_here(part.box)
    return free_number(numbers_in_use(part))


def numbers_in_use(part: Part) -> set[str]:
    """Those of cards, of links to cards that are not written yet, and of locks."""
    used = {
        *part.envelopes.values_list("code", flat=True),
        *part.stories.values_list("first_card", flat=True),
    }
    for number, links, swaps, aside in part.cards.values_list("number", "next", "replace", "set_aside"):
        used.update([number], links.split(), swaps.split(), aside.get("next", []))
    return used - {""}


def free_number(used: Collection[str]) -> str:
    """One that no guess or slip of the finger leads to, for as long as there are any."""
    free = _free(used)
    close = {near for number in used for near in _close_to(number)}
    return random.choice(
        [number for number in free if number not in close and not _is_obvious(number)] or free
    )


def free_first_card(used: Collection[str]) -> str:
    return _free(used)[0]


def _free(used: Collection[str]) -> list[str]:
    if free := [code for number in CARDS[1:] if (code := f"{number:04}") not in used]:
        return free
    raise ValidationError(_("Every number is in use."))


def _close_to(number: str) -> Iterator[str]:
    yield from (f"{int(number) + step:04}" for step in NEIGHBOURS)
    yield from (number[:place] + digit + number[place + 1 :] for place in range(4) for digit in digits)


def _is_obvious(number: str) -> bool:
    is_a_run = number in digits or number[::-1] in digits
    return is_a_run or len(set(number)) < 3 or bool(OBVIOUS.fullmatch(number))
