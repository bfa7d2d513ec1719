"""Many seeded games, over every size of table and every mix of the alternate rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random

from benchmarks.balance.bot import Skill
from benchmarks.balance.outcome import Outcome, outcome_of
from benchmarks.balance.table import BrokenGame, Table
from companion.irongate.rules.dealt.pack import Pack
from companion.irongate.rules.facts import Options
from companion.irongate.rules.seating import FEWEST_PLAYERS, MOST_PLAYERS

TABLE_SIZES = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
ALTERNATE_EVERY = 5
# All four alternate rules first, then every other mix that has at least one.
ALTERNATES = [Options(*switches) for switches in product((True, False), repeat=4) if any(switches)]


@dataclass
class Series:
    outcomes: list[Outcome] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def standard(self, players: int | None = None) -> list[Outcome]:
        """Only games under the standard rules count towards the balance."""
        return [each for each in self.outcomes if each.is_standard and players in (None, each.players)]


def play_series(pack: Pack, games: int, seed: int, skill: Skill, sizes: Sequence[int]) -> Series:
    series = Series()
    for number in range(games):
        lap, place = divmod(number, len(sizes))
        try:
            table = Table(pack, sizes[place], _options(lap), skill, Random(f"{seed}/{number}"))
            table.play()
        except BrokenGame as fault:
            series.failures.append(f"game {number + 1}, {sizes[place]} players: {fault}")
        else:
            series.outcomes.append(outcome_of(table))
    return series


def _options(lap: int) -> Options:
    """A lap is one game at each size of table."""
    mix, rest = divmod(lap + 1, ALTERNATE_EVERY)
    return Options() if rest else ALTERNATES[(mix - 1) % len(ALTERNATES)]
