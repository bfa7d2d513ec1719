"""A puzzle's clue and its answer."""

from companion.irongate.rules import facts, moves, rewards, seating
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game, Phase, Player, Puzzle
from companion.irongate.rules.turns import require_phase


def take_clue(game: Game, move: moves.TakeClue) -> list[facts.Fact]:
    player = seating.find(game, move.player)
    if held_by(player).took_clue:
        raise Refusal(Why.CLUE_ALREADY_TAKEN, player=player.name)
    return [facts.ClueTaken(player.name, reader=game.right_of(player.name))]


def answer(game: Game, move: moves.Answer) -> list[facts.Fact]:
    puzzle = held_by(game.current)
    require_phase(game, Phase.ANSWER)
    earned = (rewards.for_puzzle(game.turn.player, took_clue=puzzle.took_clue),) if move.correct else ()
    return [facts.PuzzleAnswered(game.turn.player, move.correct, earned)]


def held_by(player: Player) -> Puzzle:
    if player.puzzle is None:
        raise Refusal(Why.NO_PUZZLE, player=player.name)
    return player.puzzle
