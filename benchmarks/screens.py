"""Devices that listen to a table, as pages do."""

import selectors
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from typing import NoReturn

from benchmarks.contests import ROUNDS, Contender
from benchmarks.player import Player, codes_of
from benchmarks.server import Server

DEVICES = 8
END_OF_MESSAGE = b"\n\n\r\n"  # of the event, and of the HTTP chunk that holds it


def open_screens(player: Player, stack: ExitStack) -> list[socket.socket]:
    screens = [
        stack.enter_context(socket.create_connection(("127.0.0.1", player.server.port)))
        for _ in range(DEVICES)
    ]
    for screen in screens:
        screen.sendall(f"GET {player.path}events?html=en HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    wait_for(player.version, screens)
    return screens


def wait_for(version: int, screens: list[socket.socket], sender: Player | None = None) -> tuple[float, float]:
    """When the last screen had all of this version, and when the sender had all of its answer."""
    heard = dict.fromkeys(screens, b"")
    updated_at = answered_at = 0.0
    with selectors.DefaultSelector() as selector:
        for connection in (*screens, *([sender.connection.sock] if sender else [])):
            selector.register(connection, selectors.EVENT_READ, connection)
        while selector.get_map():
            for key, _events in selector.select(timeout=30) or _give_up():
                if sender and key.data not in heard:
                    selector.unregister(key.data)
                    sender.receive()
                    answered_at = time.perf_counter()
                    continue
                heard[key.data] += key.data.recv(1 << 20) or _give_up()
                if END_OF_MESSAGE in heard[key.data].partition(b"id: %d\n" % version)[2]:
                    selector.unregister(key.data)
                    updated_at = time.perf_counter()
    return updated_at, answered_at


def watched_checks(server: Server) -> Iterator[tuple[float, float]]:
    """Code checks at a table of eight screens: seconds until all are updated, and until the answer."""
    player = Player(server)
    player.begin()
    with ExitStack() as stack:
        screens = open_screens(player, stack)
        for code in codes_of(1):
            started = time.perf_counter()
            player.send(f"{player.path}code/", code=code)
            updated_at, answered_at = wait_for(player.version + 1, screens, player)
            yield updated_at - started, answered_at - started


def update_and_answer(server: Server) -> tuple[float, float]:
    updates, answers = zip(*(times for _ in range(ROUNDS) for times in watched_checks(server)), strict=True)
    return median(updates), median(answers)


def watched_moves(server: Server) -> Contender:
    return lambda: (answer for _update, answer in watched_checks(server))


def fill_with_streams(server: Server, streams: int, stack: ExitStack) -> None:
    player = Player(server)
    for _ in range(streams // DEVICES):
        player.begin()
        open_screens(player, stack)


def _give_up() -> NoReturn:
    raise SystemExit("A stream was closed, or stayed silent.")
