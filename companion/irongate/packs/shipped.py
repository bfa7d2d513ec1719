"""The pack that comes with the app."""

from typing import Any

from django.conf import settings
from django.db import transaction

from companion.contents.shipped import is_fully_migrated
from companion.irongate.packs.files.parsing import PackFile
from companion.irongate.packs.models import Pack
from companion.irongate.packs.storage import store_changes

SHIPPED_SLUG, SHIPPED_NAME = "lights-out", "Lights Out"


def install_after_migrating(using: str, **kwargs: Any) -> None:
    if is_fully_migrated(using):
        install_shipped_pack()


@transaction.atomic
def install_shipped_pack() -> None:
    """Only if it is missing. One that is there may have been edited, and is left alone."""
    pack, was_missing = Pack.objects.get_or_create(slug=SHIPPED_SLUG, defaults={"name": SHIPPED_NAME})
    if was_missing:
        file = PackFile((settings.RESOURCES / "fixtures" / f"{SHIPPED_SLUG}.csv").read_bytes())
        store_changes(pack, {}, file.added_to({}))
