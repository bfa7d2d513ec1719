"""The offline edition beside the server, in one browser."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks import contests
from benchmarks.player import Player
from benchmarks.rows import Row, ratio
from benchmarks.server import Server, serving, started
from benchmarks.tablet import Memory, Tablet

LARGE_BYTES = 10_000_000
ROUNDS = 6
STARTS = 7


def offline(_server: Server) -> Iterator[Row]:
    with tempfile.TemporaryDirectory(prefix="asylum-bench-") as name, sync_playwright() as playwright:
        folder = Path(name)
        with serving() as server, Tablet(playwright, folder / "profile") as tablet:
            _prepare_files(server, folder)
            empty, large = (tablet.install(folder / "site", folder / size) for size in ("empty", "large"))
            yield Row("offline: a first visit", empty.bytes_sent / 1e6, 12, " MB")
            homes = {"server": f"http://127.0.0.1:{server.port}/", "empty": empty.url, "large": large.url}
            taps = contests.medians({name: tablet.code_checks(home) for name, home in homes.items()}, ROUNDS)
            story = tablet.story_at(empty.url)
        yield ratio("offline: a tap to its verdict, against the server", taps["empty"], taps["server"], 1.5)
        yield ratio("offline: with a 10 MB database, against an empty one", taps["large"], taps["empty"], 1.2)
        yield _cold_start(playwright, folder, story)
        yield _memory(playwright, folder, large.url, tablet.first_visits[0])


def _prepare_files(server: Server, folder: Path) -> None:
    """The site, and two backups with the made-up box."""
    server.run("manage.py", "build_offline", str(folder / "site"))
    server.run("manage.py", "backup", str(folder / "empty"))
    with serving() as crowded:
        Player(crowded).begin(story=3)
        for campaigns in range(500, 5000, 100):
            crowded.run("-m", "benchmarks.crowd", str(campaigns))
            crowded.run("manage.py", "backup", str(folder / "large"))
            if (folder / "large").stat().st_size >= LARGE_BYTES:
                return


def _cold_start(playwright: Playwright, folder: Path, story: str) -> Row:
    on_the_tablet, of_the_server = [], []
    for _ in range(STARTS + 1):
        with Tablet(playwright, folder / "profile") as tablet:
            on_the_tablet.append(tablet.seconds_to_the_keypad(story))
        launched = time.perf_counter()
        with started(folder / "data"):
            of_the_server.append(time.perf_counter() - launched)
    measure = "offline: a cold start, against the server's start"
    return ratio(measure, median(on_the_tablet[1:]), median(of_the_server[1:]), 2)


def _memory(playwright: Playwright, folder: Path, home: str, first_visit: Memory) -> Row:
    with Tablet(playwright, folder / "profile") as tablet:
        contests.medians({"large": tablet.code_checks(home)}, rounds=1)
        memory = tablet.megabytes()
    peaks = f"peaks: {memory.peak:.0f} MB since its start, {first_visit.peak:.0f} MB on a first visit"
    return Row("offline: the worker's memory, with 10 MB stored", memory.now, 300, " MB", peaks)
