"""Runs every measure, or those named as arguments, and prints a row for each."""

import resource
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

from benchmarks import advisor, contests, party, screens, weight
from benchmarks.offline import offline
from benchmarks.pictures import pictures
from benchmarks.player import Player
from benchmarks.rows import Row, ratio
from benchmarks.server import Server, serving
from benchmarks.workshop import workshop
from tools.postgres import temporary_postgres

STORED_CAMPAIGNS = 10_000
OPEN_STREAMS = 2_000


def codes(server: Server) -> Iterator[Row]:
    with serving("benchmarks.floor") as bare:
        first, tenth = contests.code_checks(server, 1), contests.code_checks(server, 10)
        median = contests.medians({"floor": contests.floor(bare), "first": first})
    yield ratio("a code check, against the floor", median["first"], median["floor"], 2.5)
    median = contests.medians({"first": first, "tenth": tenth})
    yield ratio("in story 10, against story 1", median["tenth"], median["first"], 1.2)


def own_backs(server: Server) -> Iterator[Row]:
    with serving("benchmarks.floor") as bare:
        median = contests.medians(
            {"floor": contests.floor(bare), "own": contests.checks_by_own_backs(server)}
        )
    yield ratio("a code check with its own 293 backs, against the floor", median["own"], median["floor"], 2.2)


def stored(_server: Server) -> Iterator[Row]:
    with serving() as few, serving() as many:
        for server, campaigns in ((few, 10), (many, STORED_CAMPAIGNS)):
            Player(server).begin(story=3)
            server.run("-m", "benchmarks.crowd", str(campaigns))
        median = contests.medians(
            {"few": contests.code_checks(few, 1), "many": contests.code_checks(many, 1)}
        )
    yield ratio("among 10,000 campaigns, against 10", median["many"], median["few"], 1.2)


def long_story(server: Server) -> Iterator[Row]:
    early, late = contests.moves_around(server, 50), contests.moves_around(server, 500)
    median = contests.medians({"early": early, "late": late}, rounds=4)
    yield ratio("move 500 of a story, against move 50", median["late"], median["early"], 2)


def behind(server: Server) -> Iterator[Row]:
    median = contests.medians(contests.far_behind(server, 1000), rounds=1)
    yield ratio(
        "from a screen 1,000 moves behind, against a fresh one", median["behind"], median["fresh"], 10
    )
    yield ratio("the same for a tap that has waited", median["waited"], median["fresh"], 10)


def devices(server: Server) -> Iterator[Row]:
    yield ratio("until 8 devices have it, against the answer", *screens.update_and_answer(server), 1.25)


def streams(server: Server) -> Iterator[Row]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, OPEN_STREAMS * 2), most_files))
    with serving() as busy, ExitStack() as stack:
        screens.fill_with_streams(busy, OPEN_STREAMS, stack)
        median = contests.medians(
            {"quiet": screens.watched_moves(server), "busy": screens.watched_moves(busy)}
        )
        yield Row("2,000 open streams: memory", busy.megabytes(), 150, " MB")
        yield Row("2,000 open streams: database connections", busy.database_connections(), 8, "")
        yield ratio("2,000 open streams: a move, against 8 streams", median["busy"], median["quiet"], 1.3)


def iron_gate(server: Server) -> Iterator[Row]:
    moves: list[screens.Times] = []
    with serving("benchmarks.floor") as bare, closing(party.watched_moves(server)) as game:
        floor = contests.medians({"floor": contests.floor(bare), "party": screens.noting(game, moves)})[
            "floor"
        ]
    update, answer = screens.medians_of(moves[contests.TURNS :])
    yield ratio("an Iron Gate move with eight seats, against the floor", answer, floor, 2.5)
    yield ratio("until all eight have their own view, against the floor", update, floor, 5)


def postgres(_server: Server) -> Iterator[Row]:
    with temporary_postgres() as url, serving(database_url=url) as one:
        with serving("benchmarks.floor", url) as bare:
            median = contests.medians({"floor": contests.floor(bare), "code": contests.code_checks(one, 1)})
        yield ratio("a code check on PostgreSQL, against its floor", median["code"], median["floor"], 2.5)
        with serving(database_url=url) as other:
            times = screens.update_and_answer(one, watched_on=other, devices=1)
        yield ratio("until another worker's device has it, against the answer", *times, 2)


def first_load(server: Server) -> Iterator[Row]:
    yield Row("first load of the play screen, gzipped", weight.first_load_bytes(server) / 1000, 60, " KB")
    yield Row("the pictures of all the boxes that ship", weight.shipped_picture_bytes() / 1e6, 1.5, " MB")


def advice(_server: Server) -> Iterator[Row]:
    yield Row(
        "Iron Gate's advisor, slowest 30-card hand", advisor.slowest_answer_seconds() * 1000, 100, " ms"
    )


MEASURES: dict[str, Callable[[Server], Iterator[Row]]] = {
    measure.__name__: measure
    for measure in (
        codes,
        own_backs,
        stored,
        long_story,
        behind,
        devices,
        streams,
        iron_gate,
        postgres,
        workshop,
        pictures,
        first_load,
        advice,
        offline,
    )
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(MEASURES):
        sys.exit(f"No such measure: {', '.join(sorted(unknown))}. There are: {', '.join(MEASURES)}.")
    with serving() as server:
        for name in names or MEASURES:
            for row in MEASURES[name](server):
                print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
