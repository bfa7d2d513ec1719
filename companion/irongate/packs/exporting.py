"""A pack as a file."""

from django.db import transaction
from django.utils.translation import gettext as _

from companion.irongate.packs.files.columns import LAYOUT, Section
from companion.irongate.packs.files.contents import cards_in
from companion.irongate.packs.models import Pack
from companion.irongate.packs.storage import load_contents
from companion.spreadsheets import FileFormat, FileRefusal, write_sheet


def export_pack(slug: str, file_format: FileFormat = FileFormat.CSV) -> bytes:
    """A pack file, sorted by deck and card. An unknown slug raises FileRefusal."""
    with transaction.atomic():
        contents = load_contents(_find(slug))
    cards = (card for section in Section for card in cards_in(contents, section))
    rows = ({"deck": card.section.value, "card": str(card.number), **contents[card]} for card in cards)
    return write_sheet(rows, LAYOUT, file_format)


def empty_template(file_format: FileFormat = FileFormat.CSV) -> bytes:
    return write_sheet([], LAYOUT, file_format)


def _find(slug: str) -> Pack:
    packs = {pack.slug: pack for pack in Pack.objects.order_by("slug")}
    if slug not in packs:
        message = _("There is no pack “%(slug)s”. The packs are: %(packs)s.")
        raise FileRefusal(message % {"slug": slug, "packs": ", ".join(packs)})
    return packs[slug]
