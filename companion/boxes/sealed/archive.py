"""The zip around a sealed box: telling that it is one, and taking members out of it within the limits."""

import io
import re
import zlib
from collections.abc import Iterable
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from django.utils.translation import gettext as _

from companion.boxes.sealed.limits import Limits
from companion.own_files import SEALED_MARK, START_BYTES, OwnFile, own_file
from companion.spreadsheets import FileRefusal
from companion.spreadsheets.other_formats import ZIP_MARK

VERSION = 1
LONGEST_VERSION = 20
# A zip lists its members at its end. This is room for those of a full box that a Mac has zipped again.
DIRECTORY_BYTES = 512 * 1024
ENCRYPTED = 0b1
UNIX, PLAIN_FILE = 3, 0o100644 << 16
LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|/$")
# What `zipfile` raises for bytes that it cannot follow.
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError, OSError)


def pack(members: Iterable[tuple[str, bytes, int]]) -> bytes:
    """Each member has a name, its bytes and its compression. Nothing tells when or where it was packed."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        _add(archive, SEALED_MARK, b"%d\n" % VERSION, ZIP_STORED)
        for member in members:
            _add(archive, *member)
    return file.getvalue()


def _add(archive: ZipFile, name: str, data: bytes, compression: int) -> None:
    member = ZipInfo(name)
    member.create_system, member.external_attr = UNIX, PLAIN_FILE
    archive.writestr(member, data, compression)


def damaged() -> FileRefusal:
    return FileRefusal(_("The file is damaged. Ask for it again, or export it again."))


class Archive:
    """The members of a sealed box of a version that can be read. Anything else raises FileRefusal."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        size = file.seek(0, io.SEEK_END)
        start, end = _read_from(file, 0, START_BYTES), _read_from(file, size - DIRECTORY_BYTES, size)
        _check_kind(start, end)
        limits.check_file(size)
        _check_directory(end)
        try:
            self._zip = ZipFile(file)
        except DAMAGE as error:
            raise damaged() from error
        self._members = _members_beside_mark(self._zip.infolist())
        self._check_version()
        limits.check_unpacked(sum(self.sizes().values()))

    def sizes(self) -> dict[str, int]:
        """Of the members that have not been taken yet, unpacked."""
        return {name: member.file_size for name, member in self._members.items()}

    def take(self, name: str) -> bytes:
        """No more is unpacked than the member claims to hold. If that was a lie, its checksum fails."""
        member = self._members.pop(name)
        if member.flag_bits & ENCRYPTED:
            raise FileRefusal(_("The file has a password. Ask for it as the app exported it."))
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise FileRefusal(_("The file was compressed in another way. Ask for it as the app exported it."))
        try:
            with self._zip.open(member) as file:
                data = file.read(member.file_size)
        except DAMAGE as error:
            raise damaged() from error
        if len(data) != member.file_size:
            raise damaged()
        return data

    def _check_version(self) -> None:
        version = self.take(SEALED_MARK).strip() if self.sizes()[SEALED_MARK] <= LONGEST_VERSION else b""
        if not version.isdigit() or int(version) < 1:
            raise damaged()
        if int(version) > VERSION:
            raise FileRefusal(_("This file is from a newer version. Update the app, then open it again."))


def _read_from(file: IO[bytes], place: int, length: int) -> bytes:
    file.seek(max(place, 0))
    return file.read(length)


def _check_kind(start: bytes, end: bytes) -> None:
    if not start:
        raise FileRefusal(_("The file is empty."))
    kind = own_file(start + end)
    if kind not in (OwnFile.SEALED_BOX, None):
        raise FileRefusal(kind.directions)
    if not start.startswith(ZIP_MARK[: len(start)]):
        raise _not_a_box()


def _check_directory(end: bytes) -> None:
    """Try it on the file's end alone, since `zipfile` would read a list of a million members to the last."""
    try:
        if not is_zipfile(io.BytesIO(end)):
            raise FileRefusal(_("The file was cut short. Download it again, or ask for it again."))
        ZipFile(io.BytesIO(end)).close()
    except DAMAGE as error:
        raise FileRefusal(_("The file is damaged, or holds far more files than a box does.")) from error


def _members_beside_mark(listed: list[ZipInfo]) -> dict[str, ZipInfo]:
    """A box that was unpacked and zipped again lies in a folder, among the system's own files."""
    members = [member for member in listed if not LITTER.search(member.filename)]
    names = [member.filename for member in members]
    marks = [name for name in names if name.rpartition("/")[2] == SEALED_MARK]
    if not marks:
        raise _not_a_box(holds_one=any(name.lower().endswith(".asylumbox") for name in names))
    folder = marks[0].removesuffix(SEALED_MARK)
    by_name = {name.removeprefix(folder): member for name, member in zip(names, members, strict=True)}
    if len(by_name) < len(members):
        raise damaged()
    return by_name


def _not_a_box(*, holds_one: bool = False) -> FileRefusal:
    if holds_one:
        return FileRefusal(_("This zip has a sealed box inside. Unzip it, and choose the .asylumbox file."))
    return FileRefusal(_("This is not a sealed box. Choose an .asylumbox file that this app exported."))
