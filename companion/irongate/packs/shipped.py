"""The pack that comes with the app."""

from typing import Any

from django.db import transaction

from companion.contents.shipped import Shelf, fixtures_folder, is_fully_migrated
from companion.irongate.packs.files.contents import Contents
from companion.irongate.packs.files.parsing import PackFile
from companion.irongate.packs.models import MODELS, Pack
from companion.irongate.packs.storage import load_contents, store_changes

SHIPPED_SLUG, SHIPPED_NAME = "lights-out", "Lights Out"


def _stored(slug: str) -> tuple[str, Contents] | None:
    pack = Pack.objects.filter(slug=slug).first()
    return (pack.name, load_contents(pack)) if pack else None


@transaction.atomic
def _install(slug: str) -> None:
    pack = Pack.objects.update_or_create(slug=slug, defaults={"name": SHIPPED_NAME})[0]
    for model in MODELS.values():
        model._default_manager.filter(pack=pack).delete()
    store_changes(pack, {}, PackFile((fixtures_folder() / f"{slug}.csv").read_bytes()).added_to({}))


PACKS = Shelf("packs", Pack, _stored, _install)


def install_shipped_pack() -> None:
    """Only if it is missing, even if it was deleted."""
    PACKS.add_missing()


def install_after_migrating(using: str, **kwargs: Any) -> None:
    """For programs written against 0.2.0."""
    if is_fully_migrated(using):
        install_shipped_pack()
