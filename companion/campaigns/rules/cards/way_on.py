"""The way on: all that lies ahead of the current card, up to and including the next puzzle's answers."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from companion.campaigns.rules.cards.box import Face, Kind
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.state import Sheet

Route = tuple[str, ...]


@dataclass(frozen=True)
class WayOn:
    """`cards` are those before the answers, the current one first. It is empty with no current card."""

    cards: Mapping[str, Face] = field(default_factory=dict)
    answers: Mapping[str, Face] = field(default_factory=dict)

    def __contains__(self, code: str) -> bool:
        return code in self.cards or code in self.answers

    @property
    def wholly_known(self) -> bool:
        return bool(self.cards) and all(face.has_known_links for face in self.cards.values())

    @property
    def holds_fatal_card(self) -> bool:
        return any(face.kind is Kind.FATAL for face in (*self.cards.values(), *self.answers.values()))

    @property
    def straight_ahead(self) -> Route:
        """The current card and the narration after it, up to the first card that does more than lead on."""
        line = list(self.cards)[:1]
        while line and (face := self.cards[line[-1]]).kind is Kind.STORY:
            if len(face.next) != 1 or face.next[0] in line:
                break
            line.append(face.next[0])
        return tuple(line)

    def certain_route(self, code: str) -> Route | None:
        """The cards from the current one to `code`, both included, if the group must have come that way."""
        line = self.straight_ahead
        if code in line:
            return line[: line.index(code) + 1]
        if code not in self:
            return None
        if code in self.cards[line[-1]].next:
            return (*line, code)
        return self._only_route(code) if self.wholly_known else None

    def route_to_the_end(self) -> Route | None:
        """The one route to an end card with no puzzle before it, if there is just one."""
        ends = [code for code, face in self.cards.items() if face.kind is Kind.END]
        return self._only_route(ends[0]) if self.wholly_known and len(ends) == 1 else None

    def _only_route(self, code: str) -> Route | None:
        route = self._shortest_route(code, closed=None)
        # Any other route would have to avoid at least one link of this one.
        if route and not any(self._shortest_route(code, closed=link) for link in pairwise(route)):
            return route
        return None

    def _shortest_route(self, goal: str, closed: tuple[str, str] | None) -> Route | None:
        start = next(iter(self.cards))
        routes: deque[Route] = deque([(start,)])
        seen = {start}
        while routes:
            route = routes.popleft()
            face = self.cards[route[-1]]
            for code in _links(face):
                if (route[-1], code) == closed:
                    continue
                if code == goal:
                    return (*route, code)
                if face.leads_on and code not in seen:
                    seen.add(code)
                    routes.append((*route, code))
        return None


def way_on(sheet: Sheet, known: Knowledge) -> WayOn:
    if sheet.current is None:
        return WayOn()
    cards = {sheet.current.code: known.face_as_read(sheet.current)}
    answers: dict[str, Face] = {}
    waiting = deque([(sheet.current.code, known)])
    while waiting:
        code, known_there = waiting.popleft()
        for ahead in _links(cards[code]):
            face = known_there.face(ahead)
            if not cards[code].leads_on:
                answers[ahead] = face
            elif ahead not in cards:
                cards[ahead] = face
                waiting.append((ahead, _after_reading(face, known_there)))
    return WayOn(cards, answers)


def _links(face: Face) -> tuple[str, ...]:
    return face.next if face.leads_on or face.kind is Kind.PUZZLE else ()


def _after_reading(face: Face, known: Knowledge) -> Knowledge:
    # On screen a replacement happens for certain; in a real box the face stays in doubt until it is recorded.
    return known.after_replacing(known.replacements_due(face)) if known.on_screen else known
