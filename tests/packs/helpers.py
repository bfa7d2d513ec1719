from pathlib import Path

import pytest

from companion.irongate.packs.files import read_pack
from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.loading import load_pack
from companion.irongate.packs.models import Pack
from companion.irongate.packs.storage import load_contents
from companion.spreadsheets import FileRefusal

SAMPLE = Path(__file__).with_name("sample-pack.csv")


def read(text):
    return read_pack(text.encode(), "Test")


def add(text, slug="pack", **options):
    return import_pack(text.encode(), slug, **options)


def faults(text, into=read):
    with pytest.raises(FileRefusal) as caught:
        into(text)
    return caught.value.faults


def contents(slug="pack"):
    return load_contents(Pack.objects.get(slug=slug))


def as_played(slug="pack"):
    return load_pack(Pack.objects.get(slug=slug))


def puzzles(numbers):
    return "deck,card,question,clue,answer\n" + "".join(f"puzzle,{number},q,c,a\n" for number in numbers)
