"""How many players each pack seats, found without reading its words."""

from collections.abc import Sequence

from django.db.models import Count

from companion.irongate.packs.files.items import read_items
from companion.irongate.packs.models import ActionCard, Card, GateCard, ItemCard, LuckyCard, Pack, PuzzleCard
from companion.irongate.rules.dealt import pack as rules
from companion.irongate.rules.pieces import Item
from companion.irongate.rules.seating import FEWEST_PLAYERS, MOST_PLAYERS


def seats(pack: rules.Pack) -> int:
    """The largest game that the pack can be dealt for, or 0."""
    sizes = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    return max((players for players in sizes if not rules.shortages(pack, players)), default=0)


def outlines(packs: Sequence[Pack]) -> dict[Pack, rules.Pack]:
    """Each pack with its items and gates, and blanks for its other cards. Five queries for any number."""
    items = ItemCard.objects.filter(pack__in=packs).values_list("pack", "name", "count")
    gates = GateCard.objects.filter(pack__in=packs).values_list("pack", "gate", "items")
    lucky, actions, puzzles = (_sizes(model) for model in (LuckyCard, ActionCard, PuzzleCard))
    return {
        pack: rules.Pack(
            pack.name,
            tuple(rules.ItemCount(Item(name), count) for pk, name, count in items if pk == pack.pk),
            tuple(rules.GateCard(gate, read_items(price)) for pk, gate, price in gates if pk == pack.pk),
            (rules.LuckyCard("", ()),) * lucky.get(pack.pk, 0),
            (rules.ActionCard(rules.Manner.ACT, "", "", ""),) * actions.get(pack.pk, 0),
            (rules.PuzzleCard("", "", ""),) * puzzles.get(pack.pk, 0),
        )
        for pack in packs
    }


def _sizes(model: type[Card]) -> dict[int, int]:
    return dict(model._default_manager.order_by().values_list("pack").annotate(Count("pk")))
