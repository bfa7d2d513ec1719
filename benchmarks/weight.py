"""The bytes of a first visit to the play screen, and of the pictures that ship."""

import gzip
import re
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urljoin

from benchmarks.player import Player
from benchmarks.server import Server

# Scripts, style sheets, shapes, the tab's icon, the manifest and imported modules. A browser fetches the
# home-screen icons only to install the page. Every picture that a style sheet names is counted, shown or not.
REFERENCE = re.compile(
    r'<(?:script|use|img|link(?! rel="apple-touch-icon"))[^>]* (?:src|href)="([^"#]+)|^import[^"]*"([^"]+)"'
    r'|url\("([^"#]+)',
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


def shipped_picture_bytes() -> int:
    return sum(picture.stat().st_size for picture in Path(__file__).parents[1].glob("fixtures/*/pictures/*"))


def _fetch(connection: HTTPConnection, path: str) -> tuple[int, str]:
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    answer = connection.getresponse()
    body = answer.read()
    if answer.status != 200:
        raise SystemExit(f"{path} was answered with {answer.status}.")
    return len(body), (gzip.decompress(body) if answer.headers["Content-Encoding"] else body).decode()
