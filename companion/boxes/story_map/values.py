"""A story's map, ready for its templates."""

from dataclasses import dataclass, field

from companion.boxes.checking.faults import Fault


@dataclass
class Node:
    """A card or an envelope."""

    url: str
    number: str
    title: str
    look: str  # its kind, or "unwritten", "back", "envelope" or "locked"
    kind: str  # in words
    is_selected: bool = False
    is_twin: bool = False
    badge: str = ""  # the few characters that the drawing has room for
    notes: list[str] = field(default_factory=list)  # all that the drawing shows, in sentences
    faults: list[str] = field(default_factory=list)
    envelopes: list["Node"] = field(default_factory=list)
    at: str = ""  # "x y width" on its sheet


@dataclass(frozen=True)
class Arrows:
    """All those of one look, as two SVG paths."""

    look: str
    shafts: str
    heads: str


@dataclass(frozen=True)
class Sheet:
    """Cards that links hold together, in reading order."""

    nodes: list[Node]
    arrows: list[Arrows]
    size: str  # "width height"


@dataclass(frozen=True)
class Mend:
    fault: Fault
    url: str
    label: str

    def __str__(self) -> str:
        return self.fault.sentence


@dataclass(frozen=True)
class StoryMap:
    story: Sheet
    loose_sheets: list[Sheet]  # what no story reaches: linked cards,
    loose: list[Node]  # single cards and envelopes,
    backs: list[Node]  # and cards with no face
    findings: list[Mend]
    card_count: int
    puzzle_count: int
