"""What happened, as the move log stores it.

This is a stored format. Never rename a class or a field, and give every new field a default.
A fact is an outcome, and holds all that folding it needs, so editing a box cannot rewrite a past game.
Facts without a `story` are about the latest time sheet.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from companion.campaigns.rules.cards.box import DeckName, Face, Kind, Part


class Result(StrEnum):
    ACCEPTED = "accepted"
    ASK = "ask"
    NO_CARD = "no_card"
    WRONG_SYMBOL = "wrong_symbol"
    WRONG_CARD = "wrong_card"
    ALREADY_TAKEN = "already_taken"
    ALREADY_TRIED = "already_tried"
    ALREADY_OPEN = "already_open"


# What the group found when it looked for a card, as a verdict.
FINDINGS = {"yes": Result.ACCEPTED, "no_card": Result.NO_CARD, "wrong_symbol": Result.WRONG_SYMBOL}


class EnvelopeState(StrEnum):
    SEALED = "sealed"
    OPEN = "open"
    PUT_BACK = "put_back"


@dataclass(frozen=True, slots=True)
class CardRead:
    """A card as the group read it. Only a box played on screen gives its text and options."""

    code: str
    kind: Kind | None = None
    supplementary: bool = False
    replaces: tuple[str, ...] = ()
    envelopes: tuple[int, ...] = ()
    text: str = ""
    options: tuple[str, ...] = ()
    locked: tuple[int, ...] = ()  # those of its envelopes that need a code

    def face_now(self, part: Part) -> Face | None:
        """None if its author has deleted it since it was read."""
        return part.deck("supplementary" if self.supplementary else "main").cards.get(self.code)


@dataclass(frozen=True, slots=True)
class Tick:
    level: int
    at: datetime
    text: str = ""


@dataclass(frozen=True, slots=True)
class Room:
    envelope: int
    state: EnvelopeState


@dataclass(frozen=True, slots=True)
class Thing:
    """A portable item by what it is. Its number depends on the order in which taps arrive."""

    text: str
    envelope: int | None = None


@dataclass(frozen=True, slots=True)
class OutOfOrder:
    """Two backs that were typed in a row, the lower one second. Either may be mistyped."""

    card: str
    after: str


@dataclass(frozen=True, slots=True)
class CampaignOpened:
    first_story: int


@dataclass(frozen=True, slots=True)
class StoryStarted:
    story: int
    part: int
    card: CardRead
    at: datetime


@dataclass(frozen=True, slots=True)
class CardsTaken:
    """The last card is the one that was typed; any before it are the cards between."""

    cards: tuple[CardRead, ...]
    at: datetime
    typed: bool = True
    new_puzzle: bool = True
    becomes_current: bool = True
    unchecked: bool = False  # only its back was known, so the group has its symbol to look at


@dataclass(frozen=True, slots=True)
class QuestionAsked:
    code: str


@dataclass(frozen=True, slots=True)
class QuestionWithdrawn:
    code: str


@dataclass(frozen=True, slots=True)
class ErrorMarked:
    at: datetime
    code: str | None = None
    result: Result | None = None
    found: Result | None = None  # what the group itself made of the code, if it said
    envelope: int | None = None  # the lock at which it was tried

    @property
    def is_admitted(self) -> bool:
        return self.found not in (None, Result.ACCEPTED)


@dataclass(frozen=True, slots=True)
class ErrorOverruled:
    error: int
    code: str


@dataclass(frozen=True, slots=True)
class CardOverruled:
    step: int
    code: str
    put_back: tuple[str, ...]
    swap_back: tuple[str, ...]
    at: datetime
    result: Result = Result.WRONG_CARD


@dataclass(frozen=True, slots=True)
class PuzzleSolved:
    at: datetime


@dataclass(frozen=True, slots=True)
class HintsTicked:
    ladder: int
    ticks: tuple[Tick, ...]
    card: str | None = None
    supplementary: bool = False


@dataclass(frozen=True, slots=True)
class HintReread:
    """The last hint was for another puzzle: one ladder loses its rungs from `level` up, one gains these."""

    left: int
    level: int
    ladder: int
    ticks: tuple[Tick, ...]


@dataclass(frozen=True, slots=True)
class ChoiceMarked:
    """A bookmark, with the table as it stood: all that differs from this later has come since the choice."""

    story: int
    at: datetime
    word: str = ""
    replaced: tuple[str, ...] = ()
    open_rooms: tuple[int, ...] = ()
    locked_rooms: tuple[int, ...] = ()
    kept_since: tuple[Thing, ...] = ()  # by others, before this arrived


@dataclass(frozen=True, slots=True)
class ChoiceNamed:
    story: int
    choice: int  # its place among the sheet's bookmarks, from 1
    word: str


@dataclass(frozen=True, slots=True)
class CardReplaced:
    story: int
    part: int
    card: str


@dataclass(frozen=True, slots=True)
class Retraced:
    step: int
    card: str
    put_back: tuple[str, ...]
    swap_back: tuple[str, ...]
    at: datetime
    stays_current: bool = False
    choice: int = 0  # the bookmark that they went back to, if any


@dataclass(frozen=True, slots=True)
class TableTopRestored:
    """What a retrace to a bookmark does to rooms and portable items."""

    story: int
    part: int
    rooms: tuple[Room, ...] = ()
    returned: tuple[Thing, ...] = ()
    regained: tuple[Thing, ...] = ()


@dataclass(frozen=True, slots=True)
class CardsPutBack:
    story: int


@dataclass(frozen=True, slots=True)
class Paused:
    story: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Resumed:
    story: int
    at: datetime


@dataclass(frozen=True, slots=True)
class GapExcluded:
    """The time between a story's end and its reopening, where that counts as a pause."""

    story: int
    start: datetime
    end: datetime


@dataclass(frozen=True, slots=True)
class StoryEnded:
    at: datetime
    abandoned: bool = False


@dataclass(frozen=True, slots=True)
class StoryReopened:
    keeps_current: bool


@dataclass(frozen=True, slots=True)
class PaperSheetEntered:
    story: int
    part: int
    first_card: str
    started_at: datetime
    ended_at: datetime
    errors: int
    hint1: int
    hint2: int
    solutions: int


@dataclass(frozen=True, slots=True)
class TimesCorrected:
    story: int
    started_at: datetime
    ended_at: datetime | None
    first_card_at: datetime | None = None  # the clock was wrong throughout: all moments move with this one
    paused_minutes: int | None = None


@dataclass(frozen=True, slots=True)
class ClockSteppedBack:
    story: int
    before: datetime
    after: datetime


@dataclass(frozen=True, slots=True)
class ErrorAgreed:
    """The group marked an error for a code whose verdict it had not seen, and the verdict was that error."""

    story: int
    code: str


@dataclass(frozen=True, slots=True)
class ErrorStruck:
    story: int
    error: int


@dataclass(frozen=True, slots=True)
class HintStruck:
    story: int
    ladder: int
    level: int


@dataclass(frozen=True, slots=True)
class PauseStruck:
    story: int
    start: datetime


@dataclass(frozen=True, slots=True)
class ReplacementStruck:
    part: int
    card: str


@dataclass(frozen=True, slots=True)
class EnvelopeMarked:
    story: int
    part: int
    envelope: int
    state: EnvelopeState
    at: datetime | None = None  # only if it arrived after later taps


@dataclass(frozen=True, slots=True)
class EnvelopeStruck:
    part: int
    envelope: int


@dataclass(frozen=True, slots=True)
class LocksOpened:
    """They stay open for as long as `card`, the trail's last at that moment, stays in the trail."""

    story: int
    envelopes: tuple[int, ...]
    code: str
    card: str
    at: datetime


@dataclass(frozen=True, slots=True)
class PackedAway:
    story: int
    part: int
    envelopes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ItemKept:
    part: int
    text: str
    envelope: int | None = None
    at: datetime | None = None  # only if it arrived after later taps


@dataclass(frozen=True, slots=True)
class ItemStruck:
    item: int


@dataclass(frozen=True, slots=True)
class NoteWritten:
    story: int
    text: str


@dataclass(frozen=True, slots=True)
class NoteStruck:
    note: int


@dataclass(frozen=True, slots=True)
class RecapWritten:
    """None leaves an answer as it was."""

    story: int
    character: str | None = None
    chose: str | None = None
    left_off: str | None = None


@dataclass(frozen=True, slots=True)
class PiecesHeld:
    """All that one device now holds of a room's dealt pieces."""

    part: int
    envelope: int
    holder: str
    pieces: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class BacksChanged:
    part: int
    deck: DeckName
    added: tuple[str, ...] = ()
    taken_back: tuple[str, ...] = ()
    doubted: tuple[OutOfOrder, ...] = ()
    settled: tuple[OutOfOrder, ...] = ()


# A backdated fact came in after later ones. It names its story, and takes its place there by its time.


@dataclass(frozen=True, slots=True, kw_only=True)
class CardsBackdated(CardsTaken):
    story: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ErrorBackdated(ErrorMarked):
    story: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SolveBackdated(PuzzleSolved):
    story: int


@dataclass(frozen=True, slots=True, kw_only=True)
class HintsBackdated(HintsTicked):
    story: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplacementBackdated(CardReplaced):
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class RetraceBackdated(Retraced):
    story: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PauseBackdated(Paused):
    until: datetime | None = None


@dataclass(frozen=True, slots=True)
class ResumeBackdated(Resumed):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class EndBackdated(StoryEnded):
    story: int


Fact = (
    CampaignOpened
    | StoryStarted
    | CardsTaken
    | QuestionAsked
    | QuestionWithdrawn
    | ErrorMarked
    | ErrorOverruled
    | CardOverruled
    | PuzzleSolved
    | HintsTicked
    | HintReread
    | ChoiceMarked
    | ChoiceNamed
    | CardReplaced
    | Retraced
    | TableTopRestored
    | CardsPutBack
    | Paused
    | Resumed
    | GapExcluded
    | StoryEnded
    | StoryReopened
    | PaperSheetEntered
    | TimesCorrected
    | ClockSteppedBack
    | ErrorAgreed
    | ErrorStruck
    | HintStruck
    | PauseStruck
    | ReplacementStruck
    | EnvelopeMarked
    | EnvelopeStruck
    | LocksOpened
    | PackedAway
    | ItemKept
    | ItemStruck
    | NoteWritten
    | NoteStruck
    | RecapWritten
    | PiecesHeld
    | BacksChanged
    | CardsBackdated
    | ErrorBackdated
    | SolveBackdated
    | HintsBackdated
    | ReplacementBackdated
    | RetraceBackdated
    | PauseBackdated
    | ResumeBackdated
    | EndBackdated
)
