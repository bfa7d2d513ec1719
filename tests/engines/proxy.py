"""All the network that a browser gets: a SOCKS 5 proxy that leads to our own hosts, and nowhere else."""

import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.server import HOST

NO_PASSWORD = b"\x05\x00"
CONNECT_BY_NAME = b"\x05\x01\x00\x03"
NO_ADDRESS = b"\x00\x01" + bytes(6)
GRANTED = b"\x05\x00" + NO_ADDRESS
FORBIDDEN = b"\x05\x02" + NO_ADDRESS


@contextmanager
def proxy_to(server, address):
    """Gives the proxy's port."""
    with Proxy({(HOST, server.port), ("localhost", address.port)}) as proxy:
        Thread(target=proxy.serve_forever, kwargs={"poll_interval": 0.05}).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, allowed):
        super().__init__(("127.0.0.1", 0), Connection)
        self.allowed = allowed


class Connection(BaseRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            self.greet()
            if (destination := self.destination()) in self.server.allowed:
                self.relay(destination[1])
            else:
                self.request.sendall(FORBIDDEN)

    def greet(self):
        _version, ways_to_log_in = self.read(2)
        self.read(ways_to_log_in)
        self.request.sendall(NO_PASSWORD)

    def destination(self):
        if self.read(4) != CONNECT_BY_NAME:
            return None
        [name_length] = self.read(1)
        return self.read(name_length).decode(), int.from_bytes(self.read(2))

    def relay(self, port):
        with socket.create_connection(("127.0.0.1", port)) as upstream:
            self.request.sendall(GRANTED)
            answers = Thread(target=pour, args=(upstream, self.request), daemon=True)
            answers.start()
            pour(self.request, upstream)
            answers.join()

    def read(self, count):
        received = self.request.recv(count, socket.MSG_WAITALL)
        if len(received) < count:
            raise ConnectionError("The browser hung up.")
        return received


def pour(source, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while chunk := source.recv(65536):
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)
