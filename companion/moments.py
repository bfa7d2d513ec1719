"""When a tap was made, and how the game stood then. A table works it out, and a game's rules may go by it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar

State = TypeVar("State")
Fact = TypeVar("Fact")

# A tap that is older than this has waited. A younger one has at most raced another.
WAITED = timedelta(seconds=3)


@dataclass(frozen=True)
class Moment(Generic[State, Fact]):
    at: datetime
    arrived: datetime
    last_arrival: datetime  # of the move before. It is later than `arrived` if the clock has stepped back.
    then: State  # without what other devices did after `at`
    since: tuple[Fact, ...] | None = None  # what they did. None if this tap is the last to have been made.
    # If others had changed what the move means, and its screen had not shown that: how things stood before.
    overtaken: State | None = None
    own_unseen: tuple[Fact, ...] = ()  # the device's last move, if its screen had not shown the outcome
    own_next: tuple[Fact, ...] = ()  # if this tap was set aside: what its device did next
    anyway: bool = False  # the person has heard why it did not count, and wants it counted

    @property
    def has_waited(self) -> bool:
        return self.arrived - self.at > WAITED
