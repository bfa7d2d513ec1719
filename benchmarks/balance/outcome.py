"""What is kept of a finished game."""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.balance.table import Table
from companion.irongate.rules.dealt.facts import DeckRanOut
from companion.irongate.rules.dealt.pack import GATE_DECKS, ITEM_DECKS, Deck
from companion.irongate.rules.dealt.places import Spot
from companion.irongate.rules.facts import GatePassed, Options, TurnBegan
from companion.irongate.rules.state import Game


@dataclass(frozen=True)
class Stay:
    """One player's time in front of one Gate card."""

    gate: Deck
    card: int  # its position in that deck
    turns: int
    passed: bool


@dataclass(frozen=True)
class Outcome:
    players: int
    is_standard: bool
    moves: int
    rounds: int
    winning_seat: int  # 0 moves first
    ran_short: bool  # an item deck was empty at a draw, or the Commissary was sold out
    stays: tuple[Stay, ...]


def outcome_of(table: Table) -> Outcome:
    game = table.game
    ran_out = any(isinstance(fact, DeckRanOut) and fact.deck in ITEM_DECKS for fact in game.record)
    return Outcome(
        players=len(game.players),
        is_standard=game.options == Options(),
        moves=table.moves,
        rounds=game.turn.round,
        winning_seat=game.names.index(game.turn.player),
        ran_short=ran_out or table.met_sold_out,
        stays=tuple(stay for name in game.names for stay in _stays(game, name)),
    )


def _stays(game: Game, player: str) -> Iterator[Stay]:
    ahead = [(gate, game.cards.at(gate, Spot.HAND, player)[0]) for gate in GATE_DECKS]
    turns = 0
    for fact in game.record:
        if isinstance(fact, TurnBegan) and fact.player == player:
            turns += 1
        elif isinstance(fact, GatePassed) and fact.player == player:
            yield Stay(*ahead.pop(0), turns, passed=True)
            turns = 0
    if turns:
        yield Stay(*ahead[0], turns, passed=False)
