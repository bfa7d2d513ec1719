"""One game between bots, checked after every move."""

from collections.abc import Iterable
from datetime import UTC, datetime
from random import Random

from benchmarks.balance.bot import Skill, next_move, next_player
from benchmarks.balance.conservation import miscounts
from companion.irongate.rules.dealt.decide import open_game
from companion.irongate.rules.dealt.evolve import AnyFact, evolve
from companion.irongate.rules.dealt.pack import Pack
from companion.irongate.rules.dealt.seats import Viewer
from companion.irongate.rules.dealt.view import dealt_view
from companion.irongate.rules.decide import decide_move
from companion.irongate.rules.facts import Options
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.state import Game

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana")
MOVE_LIMIT = 5_000
NOW = datetime(2000, 1, 1, tzinfo=UTC)  # the timer decides nothing


class BrokenGame(Exception):
    pass


class Table:
    def __init__(self, pack: Pack, players: int, options: Options, skill: Skill, chance: Random) -> None:
        self.pack, self.skill, self.chance = pack, skill, chance
        self.game = Game()
        self.moves = 0
        self.met_sold_out = False
        self._fold(open_game(NAMES[:players], options, pack, "board", chance))

    def play(self) -> None:
        """Until someone wins, or else BrokenGame."""
        while not self.game.winner:
            if self.moves >= MOVE_LIMIT:
                raise BrokenGame(f"no winner after {self.moves} moves")
            self.moves += 1
            self._fold(self._move(Viewer(next_player(dealt_view(self.game, Viewer())))))

    def _move(self, viewer: Viewer, *, sold_out: bool = False) -> list[AnyFact]:
        move = next_move(dealt_view(self.game, viewer), self.chance, self.skill, sold_out=sold_out)
        try:
            return decide_move(self.game, move, viewer, self.chance, NOW)
        except Refusal as refusal:
            # A bot could have foreseen any other refusal, so either it or the rules are wrong.
            if refusal.why is not Why.SOLD_OUT or sold_out:
                raise BrokenGame(f"move {self.moves}, {move}, was refused: {refusal.why.name}") from refusal
        self.met_sold_out = True
        return self._move(viewer, sold_out=True)

    def _fold(self, facts: Iterable[AnyFact]) -> None:
        for fact in facts:
            self.game = evolve(self.game, fact)
        if faults := miscounts(self.game.cards, self.pack):
            raise BrokenGame(f"after move {self.moves}, {'; '.join(faults)}")
