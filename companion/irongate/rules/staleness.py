"""Whether a move that was made on an older screen would now mean something else."""

from typing import assert_never

from companion.irongate.rules import moves, seating
from companion.irongate.rules.refusal import Refusal
from companion.irongate.rules.state import Game


def is_stale(move: moves.Move, then: Game, now: Game) -> bool:
    return _meaning(move, then) != _meaning(move, now)


def _meaning(move: moves.Move, game: Game) -> object:
    """All that a move leaves unsaid, and takes from the screen it was made on."""
    whose_turn = game.turn.number, game.turn.player, game.winner
    match move:
        case moves.TakeClue() | moves.RedrawPuzzle():
            return _puzzle_number(game, move.player)
        case moves.Answer():
            return whose_turn, _puzzle_number(game, game.turn.player)
        case moves.PassGate() | moves.TradeAtCommissary():
            return whose_turn, game.current.area
        case moves.StopTimer():
            return game.timer
        case moves.SetOptions():
            return game.options
        case moves.StartTimer() | moves.TradeWith() | moves.EndTurn() | moves.SkipTurn() | moves.PlayAgain():
            return whose_turn
        case moves.Roll() | moves.FulfilLucky() | moves.Draw() | moves.Perform() | moves.Guessed():
            return game.turn
        case moves.Join() | moves.Leave() | moves.MoveToken() | moves.AdjustHand():
            return None
        case moves.AddPrisonRule() | moves.StrikePrisonRule():
            return None
        case _:
            assert_never(move)


def _puzzle_number(game: Game, name: str) -> int | None:
    try:
        puzzle = seating.find(game, name).puzzle
    except Refusal:
        return None
    return puzzle.number if puzzle else None
