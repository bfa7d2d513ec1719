"""Campaigns that are already under way, so that every screen has something on it."""

from companion.boxes.models import Box
from companion.campaigns.game import ASYLUM
from companion.campaigns.rules import moves
from companion.campaigns.views.opening import begin_campaign
from companion.tables.models import Table
from companion.tables.playing import Tap, play

DEMOS: dict[tuple[str, str], list[moves.Move]] = {
    ("Demo with no card data", "asylum"): [
        moves.EnterPaperSheet("20:00", "20:52", errors=2, hint1=1),
        moves.Start(),
        moves.MarkError(),
        moves.TakeHint(1),
        moves.WriteNote("The cook has the key."),
    ],
    ("Demo on screen", "practice"): [moves.Start(), moves.CheckCode("9999")],
}


def demo_campaigns() -> list[Table]:
    """One that has been deleted or renamed is made afresh."""
    return [Table.objects.filter(name=name).first() or _played(name, box) for name, box in DEMOS]


def _played(name: str, box: str) -> Table:
    table = begin_campaign(Box.objects.get(slug=box), name)
    for move in DEMOS[name, box]:
        play(ASYLUM, table.key, move, Tap())
    return table
