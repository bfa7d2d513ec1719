"""A card as its author sees it: a title, a body and ways on. It is stored as `text` and `next`."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion.boxes.card_text import lay_out
from companion.boxes.files import columns
from companion.boxes.models import Card, Kind
from companion.contents.admin.base import as_in_a_file

KINDS_WITH_BUTTONS = (Kind.STORY, Kind.CHOICE)


@dataclass
class Way:
    """An answer, an option or the next card."""

    number: str
    label: str = ""


@dataclass
class Draft:
    title: str
    body: str
    ways: list[Way]

    @property
    def numbers(self) -> list[str]:
        return [way.number for way in self.ways]

    def add_way(self, number: str) -> None:
        if number not in self.numbers:
            self.ways.append(Way(number))

    def remove_way(self, number: str) -> None:
        self.ways = [way for way in self.ways if way.number != number]


def buttons_of(card: Card) -> list[str]:
    return card.next.split() if card.kind in KINDS_WITH_BUTTONS else []


def title_of(text: str) -> str:
    return lay_out(text.partition("\n")[0], ()).title


def draft_of(card: Card) -> Draft:
    buttons = buttons_of(card)
    lines = card.text.splitlines()[card.text.startswith("# ") :]
    body = "\n".join(line for line in lines if not _option_named(line, buttons)).strip()
    labels = {each.code: each.label for each in lay_out(card.text, buttons).options if each.label}
    # Players get the labelled options in the order of the text, so the rows have that order too.
    in_text = iter(labels)
    numbers = [next(in_text) if number in labels else number for number in dict.fromkeys(card.next.split())]
    return Draft(title_of(card.text), body, [Way(number, labels.get(number, "")) for number in numbers])


def put_draft(card: Card, draft: Draft) -> None:
    """Changes the card, without saving it."""
    card.next = as_in_a_file(" ".join(draft.numbers), columns.cards) if draft.ways else ""
    _check_body(card, draft.body)
    # An empty title keeps a first line that looks like one in the body.
    heading = f"# {draft.title}" if draft.title or draft.body.startswith("# ") else ""
    labels = "\n".join(f"{way.number}: {way.label}" for way in draft.ways if way.label)
    card.text = as_in_a_file("\n\n".join(filter(None, (heading, draft.body, labels))), str)


def _check_body(card: Card, body: str) -> None:
    buttons = buttons_of(card)
    for line in body.splitlines():
        if number := _option_named(line, buttons):
            message = _("A line that begins “%(card)s:” would become a button. Write it beside that number.")
            raise ValidationError(message % {"card": number})


def _option_named(line: str, buttons: list[str]) -> str:
    labelled = re.fullmatch(r"([0-9]{4}):.+", line.strip())
    return labelled[1] if labelled and labelled[1] in buttons else ""
