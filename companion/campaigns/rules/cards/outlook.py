"""What play will do with a box, for a group that has just opened it. It asks `Knowledge`, as play does."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from companion.campaigns.rules.cards.box import UNKNOWN, Box, DeckName, Face, Kind, Story
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.verdicts import by_symbol
from companion.campaigns.rules.facts import Result
from companion.campaigns.rules.state import Campaign

Card = tuple[DeckName, str]


class Checks(Enum):
    NEVER_PLAYED = auto()
    NO_CODE = auto()
    WRONG_CODES = auto()
    SOME_CODES = auto()
    ALL_BUT_TWINS = auto()
    EVERY_CODE = auto()


class Snag(Enum):
    """Why play makes less of a card than its owner may think."""

    NO_STORY = auto()
    ANY_MAY_BE_SWAPPED = auto()
    NO_KIND = auto()
    DEAD_LINK = auto()
    HINTS_WITH_NO_PUZZLE = auto()
    IN_THE_WAY_OF_HINTS = auto()
    NOTHING_TO_SHOW = auto()
    TWIN = auto()
    NOT_ON_SCREEN = auto()

    @property
    def is_a_fault(self) -> bool:
        """The others are true of a box that lacks nothing."""
        return self not in (Snag.TWIN, Snag.NOT_ON_SCREEN)


class Step(Enum):
    ADD_A_PART = auto()
    ADD_A_STORY = auto()
    MAIN_SIZE = auto()
    MAIN_BACKS = auto()
    SUPPLEMENTARY_SIZE = auto()
    SUPPLEMENTARY_BACKS = auto()
    KINDS = auto()
    LINKS = auto()
    MEND_LINKS = auto()
    MOVE_HINTS = auto()
    TEXTS = auto()
    SYMBOLS = auto()


@dataclass(frozen=True, slots=True)
class PartOutlook:
    part: int
    checks: Checks
    snags: Mapping[Snag, list[Card]]
    step: Step | None  # the one that does most, if any is left


def outlook(box: Box) -> tuple[PartOutlook, ...]:
    parts = tuple(_Survey(box, number).outlook() for number in sorted(box.parts))
    return parts or (PartOutlook(1, Checks.NEVER_PLAYED, {}, Step.ADD_A_PART),)


class _Survey:
    def __init__(self, box: Box, number: int) -> None:
        self.number, self.part = number, box.part(number)
        self.known = known = Knowledge.of(Campaign(), box, number)
        self.stories = [story for story in box.stories.values() if story.part == number]
        main, spare = self.part.main.cards, self.part.supplementary.cards
        self.twins = {code for code in spare if known.in_doubt(code)}
        self.main_faces = [known.face(code) for code in main if code not in self.twins]
        self.faces = [*self.main_faces, *spare.values()]

    def outlook(self) -> PartOutlook:
        checks, snags = self._checks(), {snag: cards for snag, cards in self._snags().items() if cards}
        return PartOutlook(self.number, checks, snags, self._step(checks, snags))

    def _checks(self) -> Checks:
        if not self.stories:
            return Checks.NEVER_PLAYED
        is_complete, by_symbols = self.part.main.is_complete, self._by_symbols(self.faces)
        if self._links_settle_every_code() or (is_complete and Result.ASK not in by_symbols):
            return Checks.ALL_BUT_TWINS if self.twins else Checks.EVERY_CODE
        if (
            self._by_symbols(self.main_faces) - {Result.ASK}
            or any(face.kind and face.next for face in self.main_faces)
            or any(story.taken_by_others for story in self.stories)
        ):
            return Checks.SOME_CODES
        return Checks.WRONG_CODES if is_complete else Checks.NO_CODE

    def _links_settle_every_code(self) -> bool:
        """Every way on is wholly known. Beside cardboard it must also hold no fatal card."""
        if self.known.knows_one_route:
            return False
        named = {story.first_card for story in self.stories}.union(*(face.next for face in self.faces))
        faces = [*self.faces, *map(self.known.face, named)]
        may_die_untold = not self.known.on_screen and any(face.kind is Kind.FATAL for face in faces)
        return all(face.has_known_links for face in faces) and not may_die_untold

    def _by_symbols(self, faces: list[Face]) -> set[Result]:
        """The verdicts that these cards get by their symbols, in any story."""
        of_stories = {face.symbol for story in self.stories for face in self._first_faces(story)}
        return {by_symbol(symbol, own) for symbol in {face.symbol for face in faces} for own in of_stories}

    def _first_faces(self, story: Story) -> list[Face]:
        twin = self.part.supplementary.cards.get(story.first_card)
        return [self.known.face(story.first_card), *([twin] if twin else [])]

    def _snags(self) -> dict[Snag, list[Card]]:
        entered = self._cards(lambda face: face != UNKNOWN)
        if not self.stories:
            return {Snag.NO_STORY: entered}
        listed, on_screen = self.part.main.cards.keys(), self.known.on_screen
        doubted = [card for card in entered if card[0] == "main" and self.known.in_doubt(card[1])]
        has_hints = bool(self._cards(lambda face: face.kind is Kind.PUZZLE and any(face.hints)))
        return {
            Snag.ANY_MAY_BE_SWAPPED: [card for card in doubted if card[1] not in self.twins],
            Snag.NO_KIND: self._cards(lambda face: not face.kind and any((face.next, *face.hints))),
            Snag.DEAD_LINK: self._cards(lambda face: not listed >= set(face.next)),
            Snag.HINTS_WITH_NO_PUZZLE: self._cards(
                lambda face: face.kind not in (None, Kind.PUZZLE) and any(face.hints)
            ),
            Snag.IN_THE_WAY_OF_HINTS: self._cards(lambda face: has_hints and not face.has_known_links),
            Snag.NOTHING_TO_SHOW: self._cards(lambda face: on_screen and not face.text),
            Snag.TWIN: [card for card in doubted if card[1] in self.twins],
            Snag.NOT_ON_SCREEN: self._cards(lambda face: not on_screen and bool(face.text)),
        }

    def _cards(self, fits: Callable[[Face], bool]) -> list[Card]:
        decks: tuple[DeckName, ...] = ("main", "supplementary")
        return [
            (deck, code) for deck in decks for code, face in self.part.deck(deck).cards.items() if fits(face)
        ]

    def _step(self, checks: Checks, snags: Collection[Snag]) -> Step | None:
        """First what makes play use the work that is done, and then what takes the least work."""
        main, spare, is_cardboard = self.part.main, self.part.supplementary, not self.known.on_screen
        main_step = Step.MAIN_SIZE if main.size is None else Step.MAIN_BACKS
        spare_step = Step.SUPPLEMENTARY_SIZE if spare.size is None else Step.SUPPLEMENTARY_BACKS
        asks = checks not in (Checks.EVERY_CODE, Checks.ALL_BUT_TWINS)
        needs = [
            (Step.ADD_A_STORY, not self.stories),
            (spare_step, Snag.ANY_MAY_BE_SWAPPED in snags),
            (Step.KINDS, Snag.NO_KIND in snags),
            (Step.MEND_LINKS, Snag.DEAD_LINK in snags),
            (Step.MOVE_HINTS, Snag.HINTS_WITH_NO_PUZZLE in snags),
            (Step.LINKS, Snag.IN_THE_WAY_OF_HINTS in snags),
            (Step.TEXTS, Snag.NOTHING_TO_SHOW in snags),
            (main_step, asks and not main.is_complete),
            (spare_step, asks and is_cardboard and not spare.is_complete),
            (Step.SYMBOLS, asks and not all(face.symbol for face in self.faces)),
            (Step.LINKS, asks and not all(face.has_known_links for face in self.faces)),
        ]
        return next((step for step, is_needed in needs if is_needed), None)
