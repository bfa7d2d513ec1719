"""Cards that links hold together, laid out on a sheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from companion.boxes.checking.routes import Routes
from companion.boxes.checking.swaps import Link
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Deck
from companion.boxes.story_map.arrows import shaft_and_head
from companion.boxes.story_map.layout import ROW, WIDTH, Line, lay_out
from companion.boxes.story_map.nodes import Nodes
from companion.boxes.story_map.values import Arrows, Sheet

# An envelope is a tab on the side of each card that hands it out. See static/workshop/map.css.
TAB_WIDTH = 52

Links = dict[CardKey, list[CardKey]]


def links_from(starts: Iterable[CardKey], routes: Routes, leaving_out: set[CardKey]) -> Links:
    """These cards and all that lies ahead of them, written or not."""
    links: Links = {}
    waiting = list(starts)[::-1]
    while waiting:
        if (card := waiting.pop()) not in links:
            named = routes.next_in_order.get(card, [])
            links[card] = [each for one in named for each in routes.with_twin(one) if each not in leaving_out]
            waiting += links[card]
    return links


def islands(links: Links) -> Iterator[Links]:
    """The groups of cards that have no link between them. Each has its beginnings first."""
    sources = defaultdict(list)
    for card, ahead in links.items():
        for each in ahead:
            sources[each].append(card)
    seen: set[CardKey] = set()
    for first in links:
        island, waiting = [], [first]
        while waiting:
            if (card := waiting.pop()) not in seen:
                seen.add(card)
                island.append(card)
                waiting += links[card] + sources[card]
        if island:
            yield {card: links[card] for card in sorted(island, key=lambda card: (bool(sources[card]), card))}


def sheet_of(links: Links, nodes: Nodes) -> Sheet:
    routes = nodes.box.routes
    tabs = {card: TAB_WIDTH * len(routes.envelopes(card)) for card in links if card in routes.faces}
    layout = lay_out(_without(links, nodes.box.never_taken), tabs)
    drawn = {(line.source, line.target.number) for line in layout.lines}
    placed = []
    for card, slot in layout.boxes.items():
        ahead = routes.next_in_order.get(card, [])
        node = nodes.card(card, [each for each in ahead if (card, each.number) not in drawn])
        node.at = f"{round(slot.x - WIDTH / 2)} {slot.row * ROW} {WIDTH + tabs.get(card, 0)}"
        placed.append(node)
    return Sheet(placed, _arrows(layout.lines), f"{layout.width} {layout.height}")


def _without(links: Links, never_taken: set[Link]) -> Links:
    """A card that nobody can meet keeps its arrows, and so its place."""
    met = {each for card, ahead in links.items() for each in ahead if (card, each) not in never_taken}
    return {
        card: [each for each in ahead if (card, each) not in never_taken or each not in met]
        for card, ahead in links.items()
    }


def _arrows(lines: Iterable[Line[CardKey]]) -> list[Arrows]:
    by_look = defaultdict(list)
    for line in lines:
        look = "back" if line.goes_back else "on" if line.target.deck == Deck.MAIN else "swapped"
        by_look[look].append(shaft_and_head(line))
    return [Arrows(look, *map("".join, zip(*paths, strict=True))) for look, paths in by_look.items()]
