"""Performing an Action card against the timer."""

from datetime import datetime, timedelta

from companion.irongate.rules import facts, moves, rewards, seating
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game, Phase
from companion.irongate.rules.turns import require_phase

LEAD_IN = timedelta(seconds=3)
TIME_LIMIT = timedelta(seconds=30)


def start_timer(now: datetime) -> facts.TimerStarted:
    return facts.TimerStarted(now + LEAD_IN, now + LEAD_IN + TIME_LIMIT)


def perform(game: Game, move: moves.Perform, now: datetime) -> list[facts.Fact]:
    require_phase(game, Phase.ACTION)
    if game.turn.difficulty:
        raise Refusal(Why.ALREADY_PERFORMING)
    fate = game.turn.fate
    difficulty = fate.difficulty if fate else move.difficulty
    if difficulty is None:
        raise Refusal(Why.DIFFICULTY_MISSING)
    if move.difficulty not in (None, difficulty):
        raise Refusal(Why.FATE_SAYS_OTHERWISE, difficulty=difficulty)
    return [facts.ActionBegan(game.turn.player, difficulty), start_timer(now)]


def guessed(game: Game, move: moves.Guessed) -> list[facts.Fact]:
    """The timer has no say: the table judges whether a guess came in time."""
    performer, difficulty = game.turn.player, game.turn.difficulty
    if game.turn.phase is not Phase.ACTION or difficulty is None:
        raise Refusal(Why.NOTHING_TO_GUESS)
    if not move.guesser:
        return [facts.ActionEnded(performer, difficulty)]
    guesser = seating.find(game, move.guesser).name
    if guesser == performer:
        raise Refusal(Why.OWN_GUESS, player=performer)
    earned = rewards.for_action(difficulty, performer, guesser)
    return [facts.ActionEnded(performer, difficulty, guesser, earned)]
