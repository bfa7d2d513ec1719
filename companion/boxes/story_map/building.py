"""Putting a story's map together: its own cards, and those of its part that no story reaches."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from companion.boxes.checking.faults import Fault, Place
from companion.boxes.checking.findings import findings_in
from companion.boxes.checking.survey import Survey
from companion.boxes.models import Kind, Story
from companion.boxes.story_map.nodes import Nodes
from companion.boxes.story_map.sheets import islands, links_from, sheet_of
from companion.boxes.story_map.values import Mend, StoryMap


def story_map(story: Story, *, selected: Place | None = None, query: str = "") -> StoryMap:
    """`query` is carried by every link, as in "spoilers=show"."""
    box = Survey(story.box)
    routes, first = box.routes, box.first_cards[story.number]
    faults = [fault for finding in findings_in(box) for fault in finding.faults if not fault.is_knock_on]
    workshop = reverse("admin:boxes_workshop", args=[story.pk]) + (f"?{query}&" if query else "?")
    nodes = Nodes(box, workshop, faults, selected)

    own = links_from(routes.with_twin(first), routes, set())
    in_stories = set(own).union(*routes.by_story.values())
    strays = sorted(card for card in box.faces if card.part == first.part and card not in in_stories)
    loose = list(islands(links_from(strays, routes, in_stories)))
    singles = [card for island in loose if len(island) == 1 for card in island]
    unused = [each for each in box.rooms if each.part == first.part and each not in box.handed_out_by]

    cards = {*own, *strays}
    handed_out = (each for each, givers in box.handed_out_by.items() if not cards.isdisjoint(givers))
    written = routes.by_story[story.number]
    return StoryMap(
        story=sheet_of(own, nodes),
        loose_sheets=[sheet_of(island, nodes) for island in loose if len(island) > 1],
        loose=[
            *(nodes.card(card, routes.next_in_order[card]) for card in singles if box.faces[card]),
            *map(nodes.envelope, unused),
        ],
        backs=[nodes.card(card) for card in singles if not box.faces[card]],
        findings=_mends(faults, {*cards, *unused, *handed_out}, nodes),
        card_count=len(written),
        puzzle_count=len(written & routes.of_kind(Kind.PUZZLE)),
    )


def _mends(faults: Iterable[Fault], shown: set[Place], nodes: Nodes) -> list[Mend]:
    return [
        Mend(fault, nodes.url(fault.unwritten or place), _("Write it") if fault.unwritten else _("Mend it"))
        for fault in faults
        if isinstance(place := fault.place, str) or place in shown
    ]
