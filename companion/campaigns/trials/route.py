"""How a group could come to a card."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from companion.campaigns.rules.cards.box import Box, Kind, Story
from companion.campaigns.rules.cards.knowledge import Knowledge

# Each swap on the way can double the positions. Past this many, the story begins on the card itself.
MOST_POSITIONS = 20_000

# A card in hand, and the cards that had been replaced when it was taken.
Position = tuple[str, frozenset[str]]


@dataclass(frozen=True)
class Route:
    replaced_before: tuple[str, ...]  # as if by an earlier story
    cards: tuple[str, ...]


def route_to(code: str, story: Story, box: Box, *, supplementary: bool) -> Route:
    """The shortest from the story's first card. If there is none, the card is a route by itself."""
    positions_left = MOST_POSITIONS
    for replaced in _starting_decks(story, box):
        came_from: dict[Position, Position | None] = {}
        for position in _positions((story.first_card, replaced), story, box, came_from):
            if position[0] == code and (code in position[1]) == supplementary:
                return Route(tuple(sorted(replaced)), _cards_up_to(position, came_from))
            if (positions_left := positions_left - 1) <= 0:
                break
    return Route((code,) if supplementary else (), (code,))


def _starting_decks(story: Story, box: Box) -> list[frozenset[str]]:
    """Untouched; then with each one of the swaps that earlier stories can make; then with them all."""
    part = box.part(story.part)
    earlier = [it for it in box.stories.values() if it.part == story.part and it.number < story.number]
    met, waiting, swaps = set(), [each.first_card for each in earlier], set()
    while waiting:
        if (code := waiting.pop()) not in met:
            met.add(code)
            for face in filter(None, (part.main.cards.get(code), part.supplementary.cards.get(code))):
                waiting += face.next
                swaps |= part.supplementary.cards.keys() & face.replaces
    singles = [frozenset({code}) for code in sorted(swaps)]
    return list(dict.fromkeys([frozenset(), *singles, frozenset(swaps)]))


def _positions(
    start: Position, story: Story, box: Box, came_from: dict[Position, Position | None]
) -> Iterator[Position]:
    """Nearest first. It notes in `came_from` how each was reached."""
    came_from[start] = None
    waiting = deque([start])
    while waiting:
        code, replaced = position = waiting.popleft()
        yield position
        known = Knowledge(box.part(story.part), replaced, on_screen=True, told=frozenset())
        face = known.face(code)
        if face.leads_on or face.kind is Kind.PUZZLE:
            afterwards = replaced.union(known.replacements_due(face))
            for ahead in face.next:
                if (ahead, afterwards) not in came_from:
                    came_from[ahead, afterwards] = position
                    waiting.append((ahead, afterwards))


def _cards_up_to(last: Position, came_from: dict[Position, Position | None]) -> tuple[str, ...]:
    positions = [last]
    while before := came_from[positions[-1]]:
        positions.append(before)
    return tuple(code for code, _replaced in reversed(positions))
