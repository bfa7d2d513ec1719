"""The bytes of a first visit to the play screen."""

import gzip
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin

from benchmarks.player import Player
from benchmarks.server import Server

# Scripts, style sheets, shapes, the tab's icon, the manifest and imported modules. A browser fetches the
# home-screen icons only to install the page.
REFERENCE = re.compile(
    r'<(?:script|use|img|link(?! rel="apple-touch-icon"))[^>]* (?:src|href)="([^"#]+)|^import[^"]*"([^"]+)"',
    re.M,
)


def first_load_bytes(server: Server) -> int:
    player = Player(server)
    player.begin()
    sizes: dict[str, int] = {}
    waiting = [player.path]
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        while waiting:
            if (path := waiting.pop()) not in sizes:
                sizes[path], text = _fetch(connection, path)
                waiting += [urljoin(path, "".join(found)) for found in REFERENCE.findall(text)]
    return sum(sizes.values())


def _fetch(connection: HTTPConnection, path: str) -> tuple[int, str]:
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    answer = connection.getresponse()
    body = answer.read()
    if answer.status != 200:
        raise SystemExit(f"{path} was answered with {answer.status}.")
    return len(body), (gzip.decompress(body) if answer.headers["Content-Encoding"] else body).decode()
