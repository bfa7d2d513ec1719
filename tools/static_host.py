"""A static host on loopback, with the manners of GitHub Pages: `python -m tools.static_host DIR PORT`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path, base: str = "/", port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.site, self.base = site, base
        self.bytes_sent = 0

    @property
    def url(self) -> str:
        return f"http://localhost:{self.server_port}{self.base}"

    @contextmanager
    def running(self) -> Iterator[Self]:
        """In the background. Afterwards nothing answers at its port."""
        with self:
            Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}).start()
            try:
                yield self
            finally:
                self.shutdown()

    def answer(self, path: str) -> tuple[HTTPStatus, Path]:
        name = path.removeprefix(self.base) or "index.html"
        file = (self.site / name).resolve()
        if file.is_relative_to(self.site.resolve()) and file.is_file():
            return HTTPStatus.OK, file
        return HTTPStatus.NOT_FOUND, self.site / "404.html"


class Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        status, file = self.server.answer(self.path.partition("?")[0])
        content = file.read_bytes()
        self.server.bytes_sent += len(content)
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.send_error(HTTPStatus.NOT_IMPLEMENTED)

    def log_message(self, *args: Any) -> None:
        pass


def main(site: Path, port: int) -> None:
    try:
        host = StaticHost(site, port=port)
    except OSError as error:
        sys.exit(f"Cannot listen on port {port}: {error.strerror}. Try `make offline PORT={port + 1}`.")
    with host, suppress(KeyboardInterrupt):
        print(f"The offline edition is at {host.url} on this machine. Ctrl-C stops the host.", flush=True)
        host.serve_forever()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
