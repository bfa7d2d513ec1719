"""A game played straight on the rules."""

from contextlib import contextmanager
from datetime import UTC, datetime
from functools import reduce
from random import Random

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.evolve import evolve
from companion.irongate.rules.facts import Options
from companion.irongate.rules.pieces import Dice, Difficulty, Kind
from companion.irongate.rules.referee import decide
from companion.irongate.rules.refusal import Refusal
from companion.irongate.rules.seating import open_game
from companion.irongate.rules.state import Game

NOW = datetime(2026, 3, 6, 20, 0, tzinfo=UTC)
NAMES = ("Ada", "Kai", "Noor", "Bo", "Eli", "Fay", "Gus", "Ida")


class Party:
    def __init__(self, players=3, seed=0, **options):
        self.chance = Random(seed)
        self.game = reduce(evolve, open_game(NAMES[:players], Options(**options)), Game())

    def play(self, *made):
        for move in made:
            self.game = reduce(evolve, decide(self.game, move, self.chance, NOW), self.game)
        return self

    def draw_puzzle(self):
        return self.play(moves.Roll(Dice.AP), moves.Draw(Kind.PUZZLE))

    def draw_action(self):
        return self.play(moves.Roll(Dice.AP), moves.Draw(Kind.ACTION))

    def perform(self, difficulty=Difficulty.EASY):
        return self.draw_action().play(moves.Perform(difficulty))

    def go_round(self):
        return self.play(*[moves.EndTurn()] * len(self.game.players))

    @property
    def standing(self):
        return self.game.turn.player, self.game.turn.phase


@contextmanager
def refused(why):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.why is why
