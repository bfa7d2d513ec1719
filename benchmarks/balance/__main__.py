"""Lets bots play a pack of Iron Gate cards, prints the figures, and fails if a target is missed."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import django
from django.conf import settings

from benchmarks.balance.bot import SKILLS
from benchmarks.balance.pack_file import SHIPPED, UnplayablePack, load_pack
from benchmarks.balance.report import report
from benchmarks.balance.series import TABLE_SIZES, play_series
from benchmarks.balance.targets import verdicts


def read_arguments(typed: list[str]) -> Namespace:
    parser = ArgumentParser(prog="python -m benchmarks.balance", description=__doc__)
    parser.add_argument("pack", nargs="?", type=Path, default=SHIPPED, help="CSV or XLSX (Lights Out)")
    parser.add_argument("--games", type=int, default=1000, help="how many to play (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed, the same games (%(default)s)")
    parser.add_argument("--players", type=int, choices=TABLE_SIZES, help="one size of table (all in turn)")
    parser.add_argument("--skill", choices=SKILLS, default="average", help="of every bot (%(default)s)")
    arguments = parser.parse_args(typed)
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    return arguments


def main(typed: list[str]) -> int:
    arguments = read_arguments(typed)
    sizes = [arguments.players] if arguments.players else list(TABLE_SIZES)
    try:
        pack = load_pack(arguments.pack, max(sizes))
    except UnplayablePack as fault:
        print(fault, file=sys.stderr)
        return 2
    series = play_series(pack, arguments.games, arguments.seed, SKILLS[arguments.skill], sizes)
    judged = list(verdicts(pack, series, sizes))
    print(*report(pack, series), "", *judged, sep="\n")
    return 0 if all(verdict.is_met for verdict in judged) else 1


if __name__ == "__main__":
    # The file reader needs Django only for its messages. The app's settings would open a data folder.
    settings.configure()
    django.setup()
    sys.exit(main(sys.argv[1:]))
