"""The way on: all that lies ahead of the current card, up to and including the next puzzle's answers."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from companion.campaigns.rules.cards.box import Face, Kind
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.state import Sheet

Route = tuple[str, ...]
Link = tuple[str, str]


@dataclass(frozen=True)
class WayOn:
    """`cards` are those before the answers, the current one first. It is empty with no current card."""

    cards: Mapping[str, Face] = field(default_factory=dict)
    answers: Mapping[str, Face] = field(default_factory=dict)
    is_guess: bool = False  # it runs from the card that the group retraced to, and they may be further on
    fatal_option: Link | None = None  # no route takes it
    knows_one_route: bool = False  # a choice or a puzzle may lead to more cards than it names

    def __contains__(self, code: str) -> bool:
        return code in self.cards or code in self.answers

    @property
    def wholly_known(self) -> bool:
        if self.knows_one_route and any(face.kind is Kind.CHOICE for face in self.cards.values()):
            return False
        return bool(self.cards) and all(face.has_known_links for face in self.cards.values())

    @property
    def rules_out_other_codes(self) -> bool:
        if self.knows_one_route:
            return False
        # With a fatal card ahead, the group may have died and gone back without telling us.
        return self.wholly_known and not self.is_guess and not self.holds_fatal_card

    @property
    def names_the_puzzle(self) -> bool:
        """Whether a hint goes by the box's links, and not by the group's word."""
        if self.knows_one_route:
            return not self.is_guess and self._leads_straight_to_a_puzzle
        if self.wholly_known and self.is_guess:
            return self._leads_straight_to_a_puzzle
        return self.wholly_known

    @property
    def _leads_straight_to_a_puzzle(self) -> bool:
        return bool(self.cards) and self.cards[self.straight_ahead[-1]].kind is Kind.PUZZLE

    @property
    def holds_fatal_card(self) -> bool:
        return any(face.kind is Kind.FATAL for face in (*self.cards.values(), *self.answers.values()))

    @property
    def straight_ahead(self) -> Route:
        """The current card and the narration after it, up to the first card that does more than lead on."""
        line = list(self.cards)[:1]
        met = set(line)
        while line and (face := self.cards[line[-1]]).leads_on:
            ahead = [code for code in face.next if (line[-1], code) != self.fatal_option]
            is_choice = face.kind is Kind.CHOICE and len(ahead) == len(face.next)
            if is_choice or len(ahead) != 1 or ahead[0] in met:
                break
            line.append(ahead[0])
            met.add(ahead[0])
        return tuple(line)

    @property
    def answers_straight_ahead(self) -> Route:
        """Those of the puzzle that comes before any choice."""
        return self.cards[self.straight_ahead[-1]].next if self._leads_straight_to_a_puzzle else ()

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

    def _shortest_route(self, goal: str, closed: Link | None) -> Route | None:
        start = next(iter(self.cards))
        routes: deque[Route] = deque([(start,)])
        seen = {start}
        while routes:
            route = routes.popleft()
            face = self.cards[route[-1]]
            for code in _links(face):
                if (route[-1], code) in (closed, self.fatal_option):
                    continue
                if code == goal:
                    return (*route, code)
                if face.leads_on and code not in seen:
                    seen.add(code)
                    routes.append((*route, code))
        return None


def way_on(sheet: Sheet, known: Knowledge) -> WayOn:
    is_guess = sheet.has_returned and not sheet.has_current
    start = sheet.trail[-1].card if is_guess else sheet.current
    if start is None:
        return WayOn()
    cards = {start.code: known.face_as_read(start)}
    answers: dict[str, Face] = {}
    waiting = deque([(start.code, known)])
    while waiting:
        code, known_there = waiting.popleft()
        for ahead in _links(cards[code]):
            face = known_there.face(ahead)
            if not cards[code].leads_on:
                answers[ahead] = face
            elif ahead not in cards:
                cards[ahead] = face
                waiting.append((ahead, _after_reading(face, known_there)))
    # Where a choice may have options that nobody took, ruling one out does not show which is left.
    fatal_option = sheet.fatal_option if is_guess and not known.knows_one_route else None
    return WayOn(cards, answers, is_guess, fatal_option, known.knows_one_route)


def _links(face: Face) -> tuple[str, ...]:
    return face.next if face.leads_on or face.kind is Kind.PUZZLE else ()


def _after_reading(face: Face, known: Knowledge) -> Knowledge:
    # On screen a replacement happens for certain; in a real box the face stays in doubt until it is recorded.
    return known.after_replacing(known.replacements_due(face)) if known.on_screen else known
