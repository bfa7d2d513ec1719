import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.utils.translation import gettext as _

from asylum.environment import checked_path
from asylum.offline.building.site import build_site


class Command(BaseCommand):
    help = "Write the offline edition: a static site that keeps its games on the device. It needs Node.js."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="DIR", help="an earlier build there is replaced")
        parser.add_argument("--base", default="/", help="the path at which a host will serve it (default: /)")

    def handle(self, *args: Any, folder: Path, base: str, **options: Any) -> None:
        path = checked_path(base, "--base")
        os.umask(0o022)  # it holds no secret, and a web server must be able to read it
        size = build_site(folder, path)
        message = _(
            "Wrote the offline edition to %(folder)s (%(size)s MB). Serve it at %(path)s, over HTTPS."
        )
        self.stdout.write(message % {"folder": folder, "size": f"{size / 1e6:.1f}", "path": path})
