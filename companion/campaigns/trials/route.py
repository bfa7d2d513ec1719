"""How a group could come to a card, through the earlier stories of its part."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from companion.campaigns.rules.cards.box import Box, Kind, Story
from companion.campaigns.rules.cards.knowledge import Knowledge

# Each swap on the way can double the positions. Past this many, the search is given up.
MOST_POSITIONS = 20_000


class Position(NamedTuple):
    story: int
    code: str
    replaced: frozenset[str] = frozenset()  # when the card was taken

    @property
    def is_supplementary(self) -> bool:
        return self.code in self.replaced


CameFrom = dict[Position, Position | None]


def route_to(code: str, story: Story, box: Box, *, supplementary: bool) -> list[Position]:
    """From the part's first story, or else from this one. With neither, the card is a route by itself."""
    first = story.number
    while (before := box.stories.get(first - 1)) and before.part == story.part:
        first -= 1
    for start in dict.fromkeys([first, story.number]):
        came_from: CameFrom = {Position(start, box.stories[start].first_card): None}
        for here in islice(_positions(came_from, story, box), MOST_POSITIONS):
            if (here.story, here.code, here.is_supplementary) == (story.number, code, supplementary):
                return _route_up_to(here, came_from)
    return [Position(story.number, code, frozenset([code] if supplementary else []))]


def _positions(came_from: CameFrom, last: Story, box: Box) -> Iterator[Position]:
    """The latest story first, and the nearest within it. It notes in `came_from` how each was reached."""
    (start,) = came_from
    waiting = defaultdict(deque, {start.story: deque([start])})
    while stories := [story for story, queue in waiting.items() if queue]:
        here = waiting[max(stories)].popleft()
        yield here
        for ahead in _ahead_of(here, last, box):
            if ahead not in came_from:
                came_from[ahead] = here
                waiting[ahead.story].append(ahead)


def _ahead_of(here: Position, last: Story, box: Box) -> Sequence[Position]:
    known = Knowledge(box.part(last.part), here.replaced, on_screen=True, told=frozenset())
    face = known.face(here.code)
    replaced = here.replaced.union(known.replacements_due(face))
    if face.kind is Kind.END and here.story < last.number:
        return [Position(here.story + 1, box.stories[here.story + 1].first_card, replaced)]
    goes_on = face.leads_on or face.kind is Kind.PUZZLE
    return [Position(here.story, code, replaced) for code in face.next] if goes_on else []


def _route_up_to(last: Position, came_from: CameFrom) -> list[Position]:
    route = [last]
    while before := came_from[route[-1]]:
        route.append(before)
    return route[::-1]
