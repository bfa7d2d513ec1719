"""What a group can ask for. Text fields hold what was typed: the rules read it."""

from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from typing import Literal

from companion.campaigns.rules.cards.box import DeckName
from companion.campaigns.rules.facts import EnvelopeState

WhichPuzzle = Literal["same", "new"]
# With "by_rung", a higher rung continues the last ladder, and the same or a lower one begins a new one.
HintReading = Literal[WhichPuzzle, "by_rung"]
Found = Literal["yes", "no_card", "wrong_symbol"]


@dataclass(frozen=True)
class Start:
    story: int | None = None


@dataclass(frozen=True)
class CheckCode:
    code: str
    resume: bool = False
    found: Found | None = None  # the group's answer, in case the app has to ask


@dataclass(frozen=True, kw_only=True)
class TryLock(CheckCode):
    """A code that is given at an envelope, and not on the keypad."""

    envelope: int


@dataclass(frozen=True)
class Confirm:
    found: Found
    code: str = ""  # that was asked about. It matters only once another question has taken its place.


@dataclass(frozen=True)
class WithdrawQuestion:
    pass


@dataclass(frozen=True)
class Overrule:
    code: str = ""
    found: Found | None = None  # what was wrong with a card that was taken


@dataclass(frozen=True)
class MarkError:
    story: int | None = None


@dataclass(frozen=True)
class MarkSolved:
    pass


@dataclass(frozen=True)
class TakeHint:
    level: int
    puzzle: HintReading | None = None
    resume: bool = False
    story: int | None = None
    forgotten: bool = False  # a tick for the sheet, and no hint for the puzzle in hand


@dataclass(frozen=True)
class RereadHint:
    """The last hint was for the same puzzle after all, or for a new one."""


@dataclass(frozen=True)
class MarkChoice:
    word: str = ""


@dataclass(frozen=True)
class NameChoice:
    """A word for the last bookmark."""

    word: str


@dataclass(frozen=True)
class Replace:
    card: str
    story: int | None = None


@dataclass(frozen=True)
class Retrace:
    card: str = ""
    swap_back: tuple[str, ...] | None = None  # None: whatever was replaced since that card
    choice: int | None = None  # a bookmark, counted from 1, in place of a card


@dataclass(frozen=True)
class PutBack:
    """The group has done what a retrace or an overrule left it to do."""


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class End:
    abandoned: bool | None = None  # None: the group was not asked


@dataclass(frozen=True)
class Reopen:
    pass


@dataclass(frozen=True)
class EnterPaperSheet:
    start: str
    end: str
    story: int | None = None
    errors: int = 0
    hint1: int = 0
    hint2: int = 0
    solutions: int = 0
    replaced: str = ""
    day: date | None = None
    zone: tzinfo = UTC
    sure: bool | None = None  # False asks back about unlikely times


@dataclass(frozen=True)
class CorrectTimes:
    story: int
    start: str = ""
    end: str = ""
    zone: tzinfo = UTC
    day: date | None = None
    paused: int | None = None  # minutes, in place of the recorded pauses
    sure: bool | None = None  # False asks back about unlikely times, and True allows the future


@dataclass(frozen=True)
class Strike:
    """Strike a mark: an error, the top rung of a hint ladder, or a pause (counted from 1)."""

    story: int
    mark: Literal["error", "hint", "pause"]
    number: int


@dataclass(frozen=True)
class SwapBack:
    part: int
    card: str


@dataclass(frozen=True)
class MarkEnvelope:
    envelope: int
    state: EnvelopeState


@dataclass(frozen=True)
class StrikeEnvelope:
    envelope: int


@dataclass(frozen=True)
class PackAway:
    pass


@dataclass(frozen=True)
class KeepItem:
    text: str
    envelope: int | None = None


@dataclass(frozen=True)
class StrikeItem:
    number: int


@dataclass(frozen=True)
class HoldPieces:
    """All that one device holds of a room's dealt pieces, which are numbered from 1.

    With `another` it gets one more: that one, unless some other is in fewer hands.
    """

    envelope: int
    holder: str
    pieces: tuple[int, ...] = ()
    another: int | None = None


@dataclass(frozen=True)
class WriteNote:
    text: str


@dataclass(frozen=True)
class StrikeNote:
    number: int


@dataclass(frozen=True)
class WriteRecap:
    """None leaves an answer as it was, and an empty text rubs it out."""

    story: int | None = None
    character: str | None = None
    chose: str | None = None
    left_off: str | None = None


@dataclass(frozen=True)
class BackChange:
    """To "confirm" a back is to say that it is right, though out of order."""

    what: Literal["add", "take_back", "confirm"]
    card: str
    after: str = ""  # the back that the same person typed just before


@dataclass(frozen=True)
class ChangeBacks:
    changes: tuple[BackChange, ...]
    part: int | None = None
    deck: DeckName = "main"


TableTopMove = (
    MarkEnvelope | StrikeEnvelope | PackAway | KeepItem | StrikeItem | WriteNote | StrikeNote | HoldPieces
)

# Each is made whole, or refused.
WholeMove = (
    Start
    | CheckCode
    | TryLock
    | Confirm
    | WithdrawQuestion
    | Overrule
    | MarkError
    | MarkSolved
    | TakeHint
    | RereadHint
    | MarkChoice
    | NameChoice
    | Replace
    | Retrace
    | PutBack
    | Pause
    | Resume
    | End
    | Reopen
    | EnterPaperSheet
    | CorrectTimes
    | Strike
    | SwapBack
    | TableTopMove
    | WriteRecap
)
Move = WholeMove | ChangeBacks
