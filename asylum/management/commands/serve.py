"""`asylum serve`: the production server."""

import contextlib
import io
import socket
from argparse import ArgumentParser
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from asylum.assets import collect_assets
from companion.tables import addresses, joining

EVERYWHERE = ("0.0.0.0", "::")
# A phone that has gone to sleep mid-answer must not hold up Ctrl-C.
SECONDS_TO_STOP = 0.4


class Command(BaseCommand):
    help = "Run the server, and print its addresses and a QR code."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
        parser.add_argument("--workers", type=int, default=1, help="server processes; SQLite allows one")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers != 1:
            raise CommandError(
                _("--workers must be 1 with SQLite: live updates cannot cross from one process to another.")
            )
        listener = _listen(host, port)
        settings.SERVES_THE_NETWORK = host in EVERYWHERE
        settings.EXTRA_HOSTS.append(host.lower())
        collect_assets()
        config = uvicorn.Config(
            "asylum.asgi:application",
            log_level="warning",
            access_log=False,  # its lines would hold tables' keys
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=SECONDS_TO_STOP,  # type: ignore[arg-type]
        )
        config.load()
        self._announce(host, listener.getsockname()[1])
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run(sockets=[listener])

    def _announce(self, host: str, port: int) -> None:
        if host in EVERYWHERE:
            names = [*addresses.home_addresses(), addresses.local_name(), "localhost"]
        else:
            names = [f"[{host}]" if ":" in host else host]
        first, *others = (f"http://{name}:{port}" for name in names)
        self.stdout.write(_("Asylum Companion is ready. Open %(link)s or scan this:") % {"link": f"{first}/"})
        self.stdout.write(_qr_code(f"{first}/", getattr(self.stdout, "encoding", None) or "utf-8"))
        if others:
            self.stdout.write(_("Also at: %(links)s") % {"links": "  ".join(f"{each}/" for each in others)})
        owner_link = first + joining.owner_path()
        self.stdout.write(
            _("Owner link (lists every campaign, so keep it private): %(link)s") % {"link": owner_link}
        )
        self.stdout.write(_("Data folder: %(folder)s") % {"folder": settings.DATA_FOLDER})
        self.stdout.write(_("Ctrl-C stops the server."))
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        message = _("Cannot listen on %(host)s, port %(port)d: %(cause)s. Try another --host or --port.")
        raise CommandError(message % {"host": host, "port": port, "cause": cause}) from error
    # Connections inherit this. Without it, an answer sent in two writes waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _qr_code(link: str, encoding: str) -> str:
    drawing = io.StringIO()
    segno.make(link).terminal(drawing, compact=encoding.lower().startswith("utf"), border=2)
    return drawing.getvalue()
