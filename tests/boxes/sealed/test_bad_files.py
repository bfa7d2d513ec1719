"""A sealed file that is damaged, too large or not one at all is refused with the reason."""

import random
import struct
from contextlib import suppress
from dataclasses import replace
from zipfile import ZIP_BZIP2, ZIP_LZMA

import pytest

from companion.boxes.files import import_box
from companion.boxes.models import Box
from companion.boxes.sealed import FOR_THE_ADMIN, seal
from companion.spreadsheets import FileRefusal
from tests.boxes.illustrated import illustrated
from tests.boxes.sealed.files import described_as, description, members, opened, refusal, zipped
from tests.campaigns.group import Group

SMALL = seal(replace(illustrated(), pictures={"key.svg": illustrated().pictures["key.svg"]}))
# In a member's entry in the zip's directory, before its name.
FLAGS, UNPACKED_SIZE, NAME = 8, 24, 46


def with_entry_changed(data, name, place, value):
    start = data.rindex(name) - NAME + place
    return data[:start] + value + data[start + len(value) :]


def changed(path, value):
    inner = document = description()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split())
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return described_as(document)


def test_cut_off_at_any_byte():
    assert refusal(b"") == "The file is empty."
    assert {refusal(SMALL[:length])[:22] for length in range(1, len(SMALL))} == {"The file was cut short"}


def test_with_any_byte_changed_it_is_refused_or_still_the_same_box():
    whole, dice = opened(SMALL), random.Random(1)
    for place in range(len(SMALL)):
        data = bytearray(SMALL)
        data[place] ^= dice.randrange(1, 256)
        with suppress(FileRefusal):
            assert opened(bytes(data)) == whole


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"asylumbox-version": "2\n", "box.json": "what version 1 cannot read"}, "newer version"),
        ({"asylumbox-version": "0"}, "damaged"),
        ({"asylumbox-version": "9" * 5000}, "damaged"),
        ({"box.json": "[" * 100_000}, "damaged"),
        ({"box.json": "[]"}, "damaged"),
        ({"box.json": b"\xff"}, "damaged"),
        ({"box.json": '{"name": "a", "name": "b"}'}, "damaged"),
        ({"box.json": '{"name": "a", "envelope_count": ' + "9" * 5000 + "}"}, "damaged"),
        ({"box.json": "[" + "[]," * 300_000 + "]"}, "too many cards"),
        ({"box.json": bytes(17 * 2**20)}, "texts are over the limit of 16 MB"),
        ({"pictures/1": b"not a drawing"}, "Picture 1 of the file cannot be used"),
        ({"../notes.txt": "x"}, "not part of the box"),
        (dict.fromkeys(map(str, range(501)), ""), "too many pictures"),
        (dict.fromkeys(map(str, range(12_000)), ""), "far more files"),
    ],
)
def test_a_bad_member(files, reason):
    assert reason in refusal(zipped(members() | files))


@pytest.mark.parametrize(
    ("name", "reason"),
    [("asylumbox-version", "not a sealed box"), ("box.json", "damaged"), ("pictures/3", "lacks a picture")],
)
def test_a_missing_member(name, reason):
    assert reason in refusal(zipped({each: data for each, data in members().items() if each != name}))


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_zip_that_the_app_did_not_write():
    assert "damaged" in refusal(zipped([*members().items(), ("box.json", b'{"name": "Another"}')]))
    assert "password" in refusal(with_entry_changed(SMALL, b"box.json", FLAGS, b"\1"))
    assert "another way" in refusal(zipped(members(), ZIP_BZIP2))
    assert "another way" in refusal(zipped(members(), ZIP_LZMA))
    assert "Unzip it" in refusal(zipped({"laundry.asylumbox": SMALL}))
    assert "not a sealed box" in refusal(b"Dear Ada, here is the box.")


@pytest.mark.parametrize(("size", "reason"), [(10, "damaged"), (10**6, "damaged"), (10**9, "80 MB unpacked")])
def test_lying_about_a_size(size, reason):
    assert reason in refusal(with_entry_changed(SMALL, b"box.json", UNPACKED_SIZE, struct.pack("<I", size)))


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("file_bytes", "The file is over"),
        ("unpacked_bytes", "unpacked"),
        ("text_bytes", "texts are over"),
        ("cards", "too many cards"),
        ("pictures", "too many pictures"),
        ("picture_bytes", "pictures are over"),
    ],
)
def test_each_limit_can_be_made_stricter(limit, reason):
    assert reason in refusal(seal(illustrated()), replace(FOR_THE_ADMIN, **{limit: 9}))


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("name", " ", "name"),
        ("name", "secret" * 17, "name"),
        ("on_screen", 1, "on_screen"),
        ("envelope_count", 2**15, "envelope_count"),
        ("cards", {}, "cards"),
        ("cards 1", "secret", "cards 2"),
        ("cards 1 number", "0001", "cards 2"),
        ("cards 1 number", "", "cards 2"),
        ("cards 1 deck", "", "cards 2"),
        ("cards 1 part", 2, "cards 2"),
        ("cards 1 part", True, "cards 2, part"),
        ("cards 1 kind", "secret", "cards 2, kind"),
        ("cards 1 next", "secret", "cards 2, next"),
        ("cards 1 next", "0001 " * 100, "cards 2, next"),
        ("cards 1 text", "secret\0", "cards 2, text"),
        ("cards 1 hint1", "secret\ud800", "cards 2, hint1"),
        ("cards 1 colour", "secret", "cards 2"),
        ("stories 0 number", 2, "stories"),
        ("stories 0 part", 2, "stories 1"),
        ("stories 0 first_card", "", "stories 1"),
        ("stories 0 learned", "0420", "stories 1, learned"),
        ("stories 0 learned", [""], "stories 1"),
        ("stories 0 seconds_to_beat", -1, "stories 1, seconds_to_beat"),
        ("stories", [{"number": number, "first_card": "0001"} for number in (1, 2)], "stories"),
        ("envelopes 0 part", 2, "envelopes 1"),
        ("envelopes 0 code", "12345", "envelopes 1, code"),
        ("envelopes 0 items 1 title", None, "envelopes 1, items 2, title"),
        ("symbols", {"secret": "a.svg", "SECRET": "b.svg"}, "symbols"),
        ("pictures secret.svg", 7, "pictures"),
    ],
)
def test_a_bad_value_is_pointed_at_and_not_quoted(path, value, place):
    message = refusal(changed(path, value))
    assert f"“{place}”" in message
    assert "secret" not in message


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("envelope_count", 2**15 - 1),
        ("stories 0 seconds_to_beat", 2**31 - 1),
        ("stories 0 first_card", "7777"),
        ("stories 0 learned", ["0001", "7777"]),
        ("cards", []),
        ("cards 0 next", "0001"),
        ("cards 0 replace", "0001 7777"),
        ("cards 0 envelope", "0 999"),
        ("cards 0 picture", "gone.png"),
        ("envelopes 0 code", "0001"),
        ("parts", [{"number": 1, "main_size": 0}, {"number": 99}]),
    ],
)
def test_an_odd_box_that_passes_is_stored_shown_and_played(admin_client, path, value):
    import_box(changed(path, value), "odd")
    box = Box.objects.get(slug="odd")
    group = Group.begin("odd").play("start")
    pages = ["/", group.url, *(f"/admin/boxes/box/{box.pk}/{page}/" for page in ("change", "check"))]
    assert [admin_client.get(page).status_code for page in pages] == [200] * 4
