"""Packs as a game needs them."""

from companion.irongate.packs.files.contents import as_pack
from companion.irongate.packs.models import Pack
from companion.irongate.packs.seating import outlines, seats
from companion.irongate.packs.shipped import SHIPPED_SLUG
from companion.irongate.packs.storage import load_contents
from companion.irongate.rules.dealt import pack as rules


def all_packs() -> list[Pack]:
    """The shipped one first, then by name."""
    return sorted(Pack.objects.all(), key=lambda pack: pack.slug != SHIPPED_SLUG)


def playable_packs() -> list[Pack]:
    return [pack for pack, outline in outlines(all_packs()).items() if seats(outline)]


def load_pack(pack: Pack) -> rules.Pack:
    return as_pack(load_contents(pack), pack.name)
