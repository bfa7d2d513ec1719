"""Sealed files for tests, and ways to spoil them."""

import io
import json
import random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.boxes.pictures.reading import read_picture
from companion.boxes.sealed import FOR_THE_ADMIN, seal, unseal
from companion.spreadsheets import FileRefusal
from tests.boxes.illustrated import illustrated, photo


def with_large_pictures():
    whole = illustrated()
    for number in range(7):
        data = photo("noise") + random.Random(number).randbytes(2_000_000)
        whole.pictures[f"{number}.png"] = read_picture(f"{number}.png", data)
    return whole


def members(data=None):
    with ZipFile(io.BytesIO(data or seal(illustrated()))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, compression=ZIP_DEFLATED):
    result = io.BytesIO()
    with ZipFile(result, "w", compression) as archive:
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return result.getvalue()


def description():
    return json.loads(members()["box.json"])


def described_as(document):
    return zipped(members() | {"box.json": json.dumps(document)})


def opened(data, limits=FOR_THE_ADMIN):
    return unseal(io.BytesIO(data), limits)


def refusal(data, limits=FOR_THE_ADMIN):
    with pytest.raises(FileRefusal) as caught:
        opened(data, limits)
    return str(caught.value)


def known_only_by_name():
    """What a download may leave under a sealed box's name, with the reason for refusing each."""
    cut = [(seal(illustrated())[:length], "cut short") for length in (1, 4, 46)]
    others = [b"<!doctype html>Sign in", photo("cat"), zipped({"holiday.txt": "Sun."})]
    return [*cut, *((data, "not a sealed box") for data in others)]
