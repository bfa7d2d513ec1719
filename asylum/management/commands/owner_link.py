from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.utils.translation import gettext as _

from asylum.models import Installation, new_secret_key
from companion.tables import joining


class Command(BaseCommand):
    help = "Print the owner link. Outside hosted mode, put the server's address before it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--new", action="store_true", help="replace the link and sign every admin out")

    def handle(self, *args: Any, new: bool, **options: Any) -> None:
        if new:
            settings.SECRET_KEY = new_secret_key()
            Installation.objects.update(secret_key=settings.SECRET_KEY)
            self.stderr.write(
                _("Restart every server. Until then, the old link works and this one does not.")
            )
        self.stdout.write(settings.PUBLIC_URL + joining.owner_path())
