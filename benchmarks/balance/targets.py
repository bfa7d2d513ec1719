"""What a balanced pack has to meet."""

from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from benchmarks.balance.difficulty import against_fellows, measure_gate
from benchmarks.balance.series import Series
from companion.irongate.rules.dealt.pack import GATE_DECKS, Deck, Pack

FEWEST_ROUNDS, MOST_ROUNDS = 8, 14
EASIEST_SHARE = 0.8
MOST_RUNNING_SHORT = 0.05


class Verdict(NamedTuple):
    target: str
    figure: str
    is_met: bool

    def __str__(self) -> str:
        return f"{'met' if self.is_met else 'MISSED':<8}{self.target}: {self.figure}"


def verdicts(pack: Pack, series: Series, sizes: Sequence[int]) -> Iterator[Verdict]:
    figure = f"{len(series.outcomes)} of {len(series.outcomes) + len(series.failures)}"
    yield Verdict("every game ends, with no card made or lost", figure, not series.failures)
    if 4 in sizes:
        yield _length(series)
    for gate in GATE_DECKS:
        yield _evenness(pack, series, gate)
    yield _supply(series, max(sizes))


def _length(series: Series) -> Verdict:
    target = f"the median four-player game takes {FEWEST_ROUNDS} to {MOST_ROUNDS} rounds"
    rounds = [outcome.rounds for outcome in series.standard(4)]
    if not rounds:
        return Verdict(target, "no games to judge by", is_met=False)
    within = mean(FEWEST_ROUNDS <= each <= MOST_ROUNDS for each in rounds)
    figure = f"{median(rounds):g}, and {within:.0%} of games are in that range"
    return Verdict(target, figure, FEWEST_ROUNDS <= median(rounds) <= MOST_ROUNDS)


def _evenness(pack: Pack, series: Series, gate: Deck) -> Verdict:
    target = f"{gate}'s easiest card takes at least {EASIEST_SHARE:.0%} of its fellows' turns"
    cards = measure_gate(pack, gate, series.standard())
    if unmeasured := pack.sizes[gate] - len(cards):
        return Verdict(target, f"{unmeasured} of its cards had too few passes to judge by", is_met=False)
    share = against_fellows(cards[0], cards)
    return Verdict(target, f"{share:.0%}", share >= EASIEST_SHARE)


def _supply(series: Series, players: int) -> Verdict:
    target = f"items run short in at most {MOST_RUNNING_SHORT:.0%} of games of {players} players"
    short = [outcome.ran_short for outcome in series.standard(players)]
    if not short:
        return Verdict(target, "no games to judge by", is_met=False)
    return Verdict(target, f"{sum(short)} of {len(short)}", mean(short) <= MOST_RUNNING_SHORT)
