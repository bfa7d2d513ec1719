"""Whether a file's cards fit the decks that they are going into."""

from django.utils.translation import gettext as _

from companion.boxes.files.contents import Contents, DeckKey
from companion.boxes.files.parsing import BoxFile
from companion.boxes.models import Deck


def deck_name(deck: DeckKey) -> str:
    return _("Part %(part)d, %(deck)s deck") % {"part": deck.part, "deck": Deck(deck.deck).label}


def check_deck_sizes(file: BoxFile, before: Contents, after: Contents) -> None:
    """Point at the size if the file gives it, and else at the first card too many."""
    known, counts_before, counts = before.backs(), before.counts(), after.counts()
    for deck, size in after.sizes.items():
        if counts[deck] <= size:
            continue
        message = _(
            "%(deck)s: its size is %(size)d, but it would list %(count)d (%(known)d already in the box)."
        ) % {"deck": deck_name(deck), "size": size, "count": counts[deck], "known": counts_before[deck]}
        new_rows = [
            row for card, row in file.card_rows.items() if card.deck_key == deck and card not in known
        ]
        if deck in file.size_rows:
            file.sheet.add_fault(file.size_rows[deck], "deck_size", message)
        elif new_rows:
            room = max(size - counts_before[deck], 0)
            file.sheet.add_fault(new_rows[room], "card", message)


def check_assumed_part(file: BoxFile, before: Contents) -> None:
    """A file that names no part goes into Part 1, unless its first cards show that it is another part's."""
    part = file.default_part
    if file.names_parts or before.parts <= {part}:
        return
    file.sheet.notes.append(_("The file names no part, so it was read as Part %(part)d.") % {"part": part})
    first_cards = {card._replace(part=part): card for card in before.stories.values()}
    listed = [card for card in file.card_rows if card in first_cards]
    if listed and before.backs().isdisjoint(listed):
        message = _(
            "This card starts a story in Part %(part)d, but the file names no part. Say which part it is for."
        ) % {"part": first_cards[listed[0]].part}
        file.sheet.add_fault(file.card_rows[listed[0]], "card", message)
