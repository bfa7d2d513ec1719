"""Timing moves. Contenders take turns, a request each, so that the machine's moods fall on all alike."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median

from benchmarks.player import Player, codes_of
from benchmarks.server import Server

ROUNDS = 12
TURNS = 30

# A contender gets ready when it is called, and then gives the time of one request on each turn.
Contender = Callable[[], Iterator[float]]


def medians(contenders: Mapping[str, Contender], rounds: int = ROUNDS) -> dict[str, float]:
    """A first round warms the servers up, and is not counted."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _round in range(rounds + 1):
        ready = {name: contender() for name, contender in contenders.items()}
        for _ in range(TURNS):
            for name, turns in ready.items():
                times[name].append(next(turns))
    return {name: median(seconds[TURNS:]) for name, seconds in times.items()}


def floor(server: Server) -> Contender:
    player = Player(server)
    return lambda: (player.timed("/floor/") for _ in range(TURNS))


def code_checks(server: Server, story: int) -> Contender:
    def get_ready() -> Iterator[float]:
        player = Player(server)
        player.begin(story)
        return (player.move("code", code=code) for code in codes_of(story))

    return get_ready


def checks_by_own_backs(server: Server) -> Contender:
    def get_ready() -> Iterator[float]:
        player = Player(server)
        player.begin_with_own_backs()
        return (player.move("code", code=code) for code in codes_of(1))

    return get_ready


def moves_around(server: Server, move: int) -> Contender:
    """Wrong codes on one puzzle: each adds to the sheet, and to the list of those tried."""

    def get_ready() -> Iterator[float]:
        player = Player(server)
        player.begin()
        while player.version < move - TURNS // 2:
            player.move("code", code=player.wrong_code())
        return (player.move("code", code=player.wrong_code()) for _ in range(TURNS))

    return get_ready


def far_behind(server: Server, moves: int) -> dict[str, Contender]:
    """Wrong codes, after two devices have taken turns at that many. One has also waited for the network."""
    player = Player(server)
    player.begin()
    for turn in range(moves):
        player.move("code", code=player.wrong_code(), device="ab"[turn % 2])

    def contender(**tap: object) -> Contender:
        return lambda: (player.move("code", code=player.wrong_code(), **tap) for _ in range(TURNS))

    return {
        "fresh": contender(device="b"),
        "behind": contender(device="a", seen=1),
        "waited": contender(device="c", seen=1, ago=500),
    }
