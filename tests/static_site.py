"""The offline edition on a static host that a test can stop, start and break."""

import socket
from http import HTTPStatus

from tools.static_host import StaticHost

BASE = "/games/asylum/"


class WatchedHost(StaticHost):
    """Once it has given `pieces_left` pieces, it answers for the others as a Wi-Fi's sign-in page would."""

    pieces_left = float("inf")

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pieces_given = []

    def answer(self, path):
        if "/pieces/" in path:
            if len(self.pieces_given) >= self.pieces_left:
                return HTTPStatus.OK, self.site / "index.html"
            self.pieces_given.append(path)
        return super().answer(path)


class Address:
    """A port that stays ours while no host listens on it."""

    def __init__(self):
        self._held = socket.socket()
        self._held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._held.bind(("127.0.0.1", 0))
        self.port = self._held.getsockname()[1]
        self.url = f"http://localhost:{self.port}{BASE}"

    def hosting(self, site):
        return WatchedHost(site, BASE, self.port).running()

    def close(self):
        self._held.close()
