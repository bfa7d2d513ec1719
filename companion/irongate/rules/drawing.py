"""Rolling the dice, and the cards that they call for."""

from random import Random

from companion.irongate.rules import facts, moves
from companion.irongate.rules.pieces import Dice, Difficulty, Kind
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game, Phase
from companion.irongate.rules.turns import require_phase

PUZZLES_TO_CHOOSE_FROM = 3
FATE = {
    1: Difficulty.EASY,
    2: Difficulty.EASY,
    3: Difficulty.MEDIUM,
    4: Difficulty.MEDIUM,
    5: Difficulty.HARD,
    6: Difficulty.HARD,
}


def roll(game: Game, move: moves.Roll, chance: Random) -> list[facts.Fact]:
    require_phase(game, Phase.ROLL)
    dice = move.dice or Dice("".join(sorted(chance.choices("AP", k=2))))
    return [facts.Rolled(game.turn.player, dice)]


def fulfil_lucky(game: Game, move: moves.FulfilLucky, chance: Random) -> list[facts.Fact]:
    """Only a double brings a Lucky card, so the draw after it leaves no choice."""
    require_phase(game, Phase.LUCKY)
    drawn = _drawn(game, kinds_to_draw(game)[0], chance) if move.then_draw else []
    return [facts.LuckyFulfilled(game.turn.player), *drawn]


def draw(game: Game, move: moves.Draw, chance: Random) -> list[facts.Fact]:
    require_phase(game, Phase.DRAW)
    if move.kind not in kinds_to_draw(game):
        raise Refusal(Why.DICE_SAY_OTHERWISE, dice=game.turn.dice)
    return _drawn(game, move.kind, chance)


def kinds_to_draw(game: Game) -> tuple[Kind, ...]:
    return game.turn.dice.kinds if game.turn.dice else ()


def _drawn(game: Game, kind: Kind, chance: Random) -> list[facts.Fact]:
    player = game.turn.player
    if kind is Kind.PUZZLE:
        return [facts.PuzzleDrawn(player, PUZZLES_TO_CHOOSE_FROM if game.options.puzzle_choice else 1)]
    if not game.options.let_fate_decide:
        return [facts.ActionDrawn(player)]
    die = chance.randint(1, 6)
    return [facts.ActionDrawn(player), facts.FateDecided(die, FATE[die])]
