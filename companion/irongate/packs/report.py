"""What an import changes. It names cards and columns but no values: the pack's owner plays too."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.irongate.packs.files.columns import READERS
from companion.irongate.packs.files.contents import CardKey, Contents
from companion.irongate.packs.survey import Survey


@dataclass(frozen=True)
class ImportReport:
    """The cards are the file's. `survey` describes the whole pack afterwards."""

    is_new_pack: bool
    new_cards: list[CardKey]
    # With the columns that differ.
    changed_cards: dict[CardKey, list[str]]
    unchanged_cards: list[CardKey]
    survey: Survey
    notes: list[str]

    def summary(self) -> list[str]:
        counts = _("Cards: %(new)d new, %(changed)d changed, %(unchanged)d unchanged.") % {
            "new": len(self.new_cards),
            "changed": len(self.changed_cards),
            "unchanged": len(self.unchanged_cards),
        }
        return [counts, *self.survey.summary(), *self.notes]


def compare(
    before: Contents, after: Contents, *, listed: list[CardKey], is_new_pack: bool, notes: list[str]
) -> ImportReport:
    changes = {
        card: [name for name in READERS[card.section] if before[card].get(name) != after[card].get(name)]
        for card in listed
        if card in before
    }
    return ImportReport(
        is_new_pack=is_new_pack,
        new_cards=[card for card in listed if card not in before],
        changed_cards={card: columns for card, columns in changes.items() if columns},
        unchanged_cards=[card for card, columns in changes.items() if not columns],
        survey=Survey(after),
        notes=notes,
    )
