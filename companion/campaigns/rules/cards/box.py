"""What is known of a box. Anything may be missing: with a real box, at first, nearly everything is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

NO_SYMBOL = "none"

DeckName = Literal["main", "supplementary"]


class Kind(StrEnum):
    STORY = "story"
    PUZZLE = "puzzle"
    CHOICE = "choice"
    FATAL = "fatal"
    END = "end"


@dataclass(frozen=True, slots=True)
class Picture:
    """All that a screen needs to show it. Its name could spoil, and is not here."""

    digest: str
    description: str
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Face:
    kind: Kind | None = None
    symbol: str | None = None
    next: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    envelopes: tuple[int, ...] = ()
    hints: tuple[str, str, str] = ("", "", "")
    text: str = ""
    picture: Picture | None = None

    @property
    def leads_on(self) -> bool:
        """Whether the card itself names the next one, with nothing to solve."""
        return self.kind in (Kind.STORY, Kind.CHOICE)

    @property
    def has_known_links(self) -> bool:
        return self.kind in (Kind.FATAL, Kind.END) or (self.kind is not None and bool(self.next))


UNKNOWN = Face()


@dataclass(frozen=True, slots=True)
class Deck:
    size: int | None = None
    cards: Mapping[str, Face] = field(default_factory=dict)
    is_doubted: bool = False  # one of its numbers may be mistyped

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == self.size and not self.is_doubted

    def surely_lacks(self, code: str) -> bool:
        return self.is_complete and code not in self.cards


@dataclass(frozen=True, slots=True)
class Piece:
    """What can be looked at: an envelope's front, or one thing in it."""

    title: str = ""
    text: str = ""
    picture: Picture | None = None
    is_portable: bool = False
    is_dealt: bool = False


@dataclass(frozen=True, slots=True)
class Envelope:
    front: Piece = Piece()
    contents: tuple[Piece, ...] = ()
    code: str = ""  # of its lock, if it has one


@dataclass(frozen=True, slots=True)
class Part:
    main: Deck = Deck()
    supplementary: Deck = Deck()
    envelopes: Mapping[int, Envelope] = field(default_factory=dict)
    floor_plan: Picture | None = None

    def deck(self, name: DeckName) -> Deck:
        return self.main if name == "main" else self.supplementary


@dataclass(frozen=True, slots=True)
class Story:
    number: int
    part: int
    first_card: str
    title: str = ""
    taken_by_others: frozenset[str] = frozenset()
    seconds_to_beat: int | None = None


@dataclass(frozen=True, slots=True)
class Box:
    name: str
    parts: Mapping[int, Part]
    stories: Mapping[int, Story]
    on_screen: bool = False
    is_printed: bool = False  # the group's cards were printed from this very box, so nothing is unknown
    knows_one_route: bool = False  # it was lent: a card may lead to more than its `next` says
    symbols: Mapping[str, Picture] = field(default_factory=dict)

    def part(self, number: int) -> Part:
        """An admin may have removed a part that a campaign is playing: then nothing is known of it."""
        return self.parts.get(number, Part())
