"""Contents to and from the database."""

from companion.irongate.packs.files.columns import READERS, Section
from companion.irongate.packs.files.contents import CardKey, Contents, cards_in
from companion.irongate.packs.models import MODELS, ItemCard, Pack


def load_contents(pack: Pack) -> Contents:
    return {
        CardKey(section, row.pop("number")): {column: str(cell) for column, cell in row.items() if cell != ""}
        for section, model in MODELS.items()
        for row in model._default_manager.filter(pack=pack).values("number", *READERS[section])
    }


def store_changes(pack: Pack, before: Contents, after: Contents) -> None:
    """Cards are updated in place, so that an admin's open form and its history still find them."""
    changed = {card: face for card, face in after.items() if before.get(card) != face}
    # But two items may be exchanging names, which an update would find in use.
    item_numbers = [card.number for card in cards_in(changed, Section.ITEM)]
    ItemCard.objects.filter(pack=pack, number__in=item_numbers).delete()
    for section, model in MODELS.items():
        model._default_manager.bulk_create(
            [model(pack=pack, number=card.number, **changed[card]) for card in cards_in(changed, section)],
            update_conflicts=True,
            unique_fields=["pack", "number"],
            update_fields=list(READERS[section]),
        )
