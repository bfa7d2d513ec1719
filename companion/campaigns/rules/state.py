"""A campaign's state: the fold of its facts. It holds only what the group has seen, said or paid for."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from companion.campaigns.rules.cards.box import DeckName, Kind
from companion.campaigns.rules.facts import (
    CardRead,
    EnvelopeState,
    Fact,
    OutOfOrder,
    PiecesHeld,
    Result,
    Room,
    Thing,
    Tick,
)

# A clock that steps back by less is only being set right, and the sheet does not mention it.
JUMP = timedelta(minutes=1)


class Status(StrEnum):
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Step:
    """A card in the trail. The last three fields are what overruling it has to put back."""

    number: int
    card: CardRead
    at: datetime
    typed: bool = False
    first_of_move: int = 1
    puzzle_before: int = 1
    had_current: bool = True


@dataclass(frozen=True, slots=True)
class Error:
    number: int
    puzzle: int
    at: datetime
    code: str | None = None
    result: Result | None = None
    by_overrule: bool = False
    admitted: bool = False  # the group itself said that the code was wrong


@dataclass(frozen=True, slots=True)
class Ladder:
    """The hints taken for one puzzle. `card` is None where only the group knows which puzzle that was."""

    number: int
    ticks: tuple[Tick, ...]
    card: str | None = None
    supplementary: bool = False
    last_climbed: tuple[int, int] | None = None  # the sheet's position at the time
    # The levels that were ticked afterwards. They may be another puzzle's, so they never gain a text.
    only_ticked: frozenset[int] = field(default=frozenset(), compare=False)


@dataclass(frozen=True, slots=True)
class Solve:
    """The moment that a puzzle was left behind: by its answer, or with no code by "Puzzle solved"."""

    number: int  # that of the answer's step, if there is one
    at: datetime
    code: str | None = None


@dataclass(frozen=True, slots=True)
class Pause:
    start: datetime
    end: datetime | None = None
    typed_minutes: int | None = None  # paper says how long, and not when

    def holds(self, moment: datetime) -> bool:
        return self.start <= moment and (self.end is None or moment < self.end)


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """A retrace: all that was taken between this step and that moment went back."""

    step: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where the group said that it was choosing, and how the table stood."""

    at: datetime
    step: int  # the trail's last step at the time
    word: str
    replaced: tuple[str, ...]
    rooms: tuple[Room, ...]  # the last word on a room counts, and any other was put back
    things: tuple[Thing, ...]


@dataclass(frozen=True, slots=True)
class Item:
    number: int
    part: int
    text: str
    envelope: int | None

    @property
    def thing(self) -> Thing:
        return Thing(self.text, self.envelope)


@dataclass(frozen=True, slots=True)
class Unlock:
    number: int
    envelope: int
    code: str
    step: int  # the trail's last step at the time


@dataclass(frozen=True, slots=True)
class Verdict:
    code: str
    result: Result


@dataclass(frozen=True, slots=True)
class Sheet:
    story: int
    part: int
    started_at: datetime
    trail: tuple[Step, ...]
    ended_at: datetime | None = None
    on_paper: bool = False
    pauses: tuple[Pause, ...] = ()
    errors: tuple[Error, ...] = ()
    ladders: tuple[Ladder, ...] = ()  # the one climbed most recently comes last
    solves: tuple[Solve, ...] = ()  # a retrace leaves them: the time was spent
    puzzle: int = 1
    has_current: bool = True
    question: str | None = None
    verdict: Verdict | None = None
    news: Fact | None = None
    serial: int = 1  # numbers steps, errors and puzzles, so that no number is used twice
    dead_ends: tuple[DeadEnd, ...] = ()
    has_returned: bool = False  # the last thing to move the group was a retrace, to the trail's last card
    fatal_option: tuple[str, str] | None = None  # the choice that they then died by, and the option taken
    to_put_back: tuple[str, ...] = ()
    to_swap_back: tuple[str, ...] = ()
    abandoned: bool = False
    stepped_back: timedelta = timedelta()  # with the server's clock, since its times were last corrected
    stamp: datetime | None = None  # its start as first recorded, which tells it from one that was undone
    bookmarks: tuple[Bookmark, ...] = ()  # in order of time
    rooms_to_restore: tuple[Room, ...] = ()
    things_to_return: tuple[Thing, ...] = ()
    things_to_regain: tuple[Thing, ...] = ()
    found_after_all: tuple[str, ...] = ()  # cards that the box had, though we said that it had not
    is_packed_away: bool = False
    unlocks: tuple[Unlock, ...] = ()

    @property
    def standing_unlocks(self) -> tuple[Unlock, ...]:
        """A lock shuts again when the card on which it was opened goes back."""
        return tuple(each for each in self.unlocks if any(step.number == each.step for step in self.trail))

    @property
    def clock_jumped(self) -> bool:
        return self.stepped_back >= JUMP

    @property
    def status(self) -> Status:
        if self.ended_at:
            return Status.FINISHED
        return Status.PAUSED if self.pauses and self.pauses[-1].end is None else Status.RUNNING

    @property
    def current(self) -> CardRead | None:
        return self.trail[-1].card if self.has_current else None

    @property
    def is_on_fatal_card(self) -> bool:
        return self.current is not None and self.current.kind is Kind.FATAL

    @property
    def position(self) -> tuple[int, int]:
        """Changes whenever the group moves: by a card, a solved puzzle or a retrace."""
        return self.puzzle, self.trail[-1].number

    @property
    def to_do(self) -> tuple[tuple[object, ...], ...]:
        """What a retrace or an overrule has left the group to do with its cardboard."""
        return (
            self.to_put_back,
            self.to_swap_back,
            self.rooms_to_restore,
            self.things_to_return,
            self.things_to_regain,
        )

    @property
    def has_something_to_do(self) -> bool:
        return any(self.to_do)

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(step.card.code for step in self.trail)

    @property
    def moved_at(self) -> datetime:
        """When the position last changed."""
        moves: tuple[Step | Solve | DeadEnd, ...] = (self.trail[-1], *self.solves[-1:], *self.dead_ends[-1:])
        return max(each.at for each in moves)

    @property
    def last_moment(self) -> datetime:
        """The clock has surely got this far."""
        return max(
            self.started_at,
            self.moved_at,
            *(error.at for error in self.errors[-1:]),
            *(ladder.ticks[-1].at for ladder in self.ladders[-1:]),
            *(pause.end or pause.start for pause in self.pauses[-1:]),
        )

    def moved_between(self, start: datetime, end: datetime) -> bool:
        moves: tuple[Step | Solve | DeadEnd, ...] = (*self.trail, *self.solves, *self.dead_ends)
        return any(start < each.at <= end for each in moves)

    def step_at(self, moment: datetime) -> Step:
        """The last card that had been taken by then, of those that are still in the trail."""
        return next((step for step in reversed(self.trail) if step.at <= moment), self.trail[0])

    def last_met(self, code: str, by: datetime) -> Step | None:
        return next((step for step in reversed(self.trail) if step.card.code == code and step.at <= by), None)

    def was_in_dead_end(self, moment: datetime, route: tuple[CardRead, ...] = ()) -> bool:
        """A route taken at that moment can show that the card returned to was read sooner than we knew."""
        passed = {card.code for card in route[:-1]}
        targets = (self.trail[self.place_of(each.step)] for each in self.dead_ends if moment < each.at)
        return any(step.at <= moment or step.card.code in passed for step in targets)

    def place_of(self, step: int) -> int:
        """How far along the trail a step is. One that has gone counts as the step before it."""
        return max((each.number, place) for place, each in enumerate(self.trail) if each.number <= step)[1]

    def place_of_choice(self, bookmark: Bookmark) -> int:
        """The choice itself, if the cards worked out since lead to one. Else the last card before it."""
        # A card that was typed earlier may have arrived later.
        earlier = (place for place, step in enumerate(self.trail) if step.at < bookmark.at)
        last = max((self.place_of(bookmark.step), *earlier))
        for place, step in enumerate(self.trail[last:], last):
            if step.card.kind is Kind.CHOICE:
                return place
            if step.typed and place > last:
                break
        return last

    def ladder(self, number: int) -> Ladder:
        """With no ticks, if it has not been begun."""
        return next((each for each in self.ladders if each.number == number), Ladder(number, ()))

    def error_on_this_puzzle(self, code: str) -> Error | None:
        return next((e for e in reversed(self.errors) if e.code == code and e.puzzle == self.puzzle), None)


@dataclass(frozen=True, slots=True)
class Replacement:
    part: int
    card: str
    story: int
    step: int  # the trail's last step when it was made; 0 before the story began
    from_box: bool = False  # that step's card called for it, as opposed to the group telling us


@dataclass(frozen=True, slots=True)
class Envelope:
    part: int
    number: int
    state: EnvelopeState
    since: tuple[int, int]  # the story, and its sheet's serial at the time


@dataclass(frozen=True, slots=True)
class Note:
    number: int
    story: int
    text: str


@dataclass(frozen=True, slots=True)
class Recap:
    """A story in the group's own words."""

    story: int
    character: str = ""
    chose: str = ""
    left_off: str = ""


@dataclass(frozen=True, slots=True)
class Backs:
    """The numbers of one deck, as the group has typed them."""

    part: int
    deck: DeckName
    cards: frozenset[str] = frozenset()
    doubts: tuple[OutOfOrder, ...] = ()


@dataclass(frozen=True, slots=True)
class Campaign:
    first_story: int = 1
    sheets: tuple[Sheet, ...] = ()
    replacements: tuple[Replacement, ...] = ()
    envelopes: tuple[Envelope, ...] = ()  # as the group marked them; the trails tell of others
    items: tuple[Item, ...] = ()
    notes: tuple[Note, ...] = ()
    serial: int = 0  # numbers items and notes
    recaps: tuple[Recap, ...] = ()
    backs: tuple[Backs, ...] = ()
    hands: tuple[PiecesHeld, ...] = ()

    @property
    def latest(self) -> Sheet | None:
        return self.sheets[-1] if self.sheets else None

    @property
    def next_story(self) -> int:
        return self.sheets[-1].story + 1 if self.sheets else self.first_story

    def sheet(self, story: int) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.story == story), None)

    def replaced(self, part: int) -> frozenset[str]:
        return frozenset(each.card for each in self.replacements if each.part == part)

    def things(self, part: int) -> tuple[Thing, ...]:
        return tuple(item.thing for item in self.items if item.part == part)

    def found_after_all(self, part: int) -> frozenset[str]:
        return frozenset(
            code for sheet in self.sheets if sheet.part == part for code in sheet.found_after_all
        )

    def recap(self, story: int) -> Recap:
        return next((recap for recap in self.recaps if recap.story == story), None) or Recap(story)

    def backs_of(self, part: int, deck: DeckName) -> Backs:
        own = (each for each in self.backs if each.part == part and each.deck == deck)
        return next(own, None) or Backs(part, deck)
