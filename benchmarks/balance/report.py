"""The figures of a series, as lines of text."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from statistics import mean, median

from benchmarks.balance.difficulty import against_fellows, measure_gate
from benchmarks.balance.outcome import Outcome
from benchmarks.balance.series import TABLE_SIZES, Series
from companion.irongate.rules.dealt.pack import GATE_DECKS, Deck, Pack


def report(pack: Pack, series: Series) -> Iterator[str]:
    standard, longest = len(series.standard()), max((each.moves for each in series.outcomes), default=0)
    yield f"{pack.name}: {len(series.outcomes)} games ended, the longest after {longest} moves."
    yield from (f"FAILED {failure}" for failure in series.failures)
    yield f"The figures are from the {standard} under the standard rules. +/- is one standard error."
    yield from _lengths(series)
    if four_player_games := series.standard(4):
        yield from _seats(four_player_games)
    for gate in GATE_DECKS:
        yield from _cards(pack, series, gate)


def _lengths(series: Series) -> Iterator[str]:
    yield "\nplayers  games  median rounds  10th-90th percentile  ran short of items"
    for players in TABLE_SIZES:
        if games := series.standard(players):
            rounds, short = [game.rounds for game in games], sum(game.ran_short for game in games)
            spread = f"{_percentile(rounds, 10)}-{_percentile(rounds, 90)}"
            yield f"{players:>7}{len(games):>7}{median(rounds):>15g}{spread:>22}{short:>20}"


def _percentile(values: Sequence[int], percent: int) -> int:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def _seats(games: Sequence[Outcome]) -> Iterator[str]:
    yield "\nwins in four-player games"
    for seat in range(4):
        share = mean(game.winning_seat == seat for game in games)
        yield f"seat {seat + 1}{share:>8.1%} +/- {sqrt(share * (1 - share) / len(games)):.1%}"


def _cards(pack: Pack, series: Series, gate: Deck) -> Iterator[str]:
    yield f"\n{gate}: holders  passes   turns a pass  against fellows  price"
    cards = measure_gate(pack, gate, series.standard())
    for card in cards:
        turns, share = f"{card.turns:.2f} +/- {card.error:.2f}", against_fellows(card, cards)
        yield f"{card.holders:>15}{card.passes:>8}{turns:>15}{share:>17.0%}  {', '.join(card.price)}"
