"""A game as it stands: the fold of its facts."""

from dataclasses import dataclass, field
from enum import StrEnum

from companion.irongate.rules.dealt.facts import PublicFact
from companion.irongate.rules.dealt.state import Cards
from companion.irongate.rules.facts import Fact, FateDecided, Options, TimerStarted
from companion.irongate.rules.pieces import Area, Dice, Difficulty
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.rewards import Reward

Record = tuple[Fact | PublicFact, ...]


class Phase(StrEnum):
    ANSWER = "answer"
    ROLL = "roll"
    LUCKY = "lucky"
    DRAW = "draw"
    ACTION = "action"
    TRADE = "trade"
    OVER = "over"


@dataclass(frozen=True)
class Puzzle:
    number: int  # tells it from the player's other puzzles
    took_clue: bool = False


@dataclass(frozen=True)
class Player:
    name: str
    token: int
    area: Area = Area.CELLBLOCK
    puzzle: Puzzle | None = None
    skips_next_turn: bool = False


@dataclass(frozen=True)
class Turn:
    player: str = ""
    number: int = 0  # it goes on rising when the table plays again
    round: int = 1
    phase: Phase = Phase.ROLL
    has_begun: bool = False
    dice: Dice | None = None
    fate: FateDecided | None = None
    difficulty: Difficulty | None = None
    used_commissary: bool = False


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...] = ()  # clockwise from the youngest
    options: Options = field(default_factory=Options)
    prison_rules: tuple[str, ...] = ()
    turn: Turn = field(default_factory=Turn)
    timer: TimerStarted | None = None
    rewards: tuple[Reward, ...] = ()
    record: Record = ()  # what the whole table has seen happen in this game
    dealt: Cards | None = None  # unless the cards are real

    @property
    def cards(self) -> Cards:
        if self.dealt is None:
            raise Refusal(Why.CARDS_ARE_REAL)
        return self.dealt

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def current(self) -> Player:
        return self.player(self.turn.player)

    @property
    def winner(self) -> str | None:
        return self.turn.player if self.turn.phase is Phase.OVER else None

    def player(self, name: str) -> Player:
        return self.players[self.names.index(name)]

    def right_of(self, name: str) -> str:
        """Play passes to the left, so this is the player before."""
        return self.names[self.names.index(name) - 1]
