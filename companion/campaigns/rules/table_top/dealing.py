"""Sharing out a room's dealt pieces among the devices at the table.

This is table manners, and no secret: every device is sent every piece, and lays the others' face down.
"""

from collections import Counter

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.facts import Fact, PiecesHeld
from companion.campaigns.rules.moves import HoldPieces
from companion.campaigns.rules.reached import reached
from companion.campaigns.rules.state import Campaign


def hold_pieces(campaign: Campaign, move: HoldPieces, part: int, box: Box) -> list[Fact]:
    """A device asks by itself, so it is not told off if the room has gone meanwhile."""
    rooms = reached(campaign, campaign.latest, box).rooms
    dealt = next((room.dealt for room in rooms if room.number == move.envelope), ())
    held = {each.number for each in dealt if each.number in move.pieces}
    others = Counter({each.number: len(set(each.holders) - {move.holder}) for each in dealt})
    if move.another and (left := others.keys() - held):
        held.add(min(left, key=lambda number: (others[number], number != move.another, number)))
    if held == {each.number for each in dealt if move.holder in each.holders}:
        return []
    return [PiecesHeld(part, move.envelope, move.holder, tuple(sorted(held)))]
