"""Hashed, compressed copies of the static files, kept in the data folder for WhiteNoise."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from filelock import FileLock
from whitenoise.storage import CompressedManifestStaticFilesStorage

# django-htmx also ships htmx 4 and extensions, which no page loads.
UNUSED = ["htmx-4*", "htmax-*", "ext"]
# A comment that has its lines to itself, and any indent. Nothing here can be inside a one-line string.
COMMENT_OR_INDENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/$)?", re.MULTILINE)
TYPE_IN_A_LINE = re.compile(rb"/\*\* @type \{[^\n*]*\} \*/ ")
# Only from the same folder, where the imported sheet's own addresses still hold.
IMPORTED_SHEET = re.compile(rb'@import url\("([\w.-]+\.css)"\);')


class AssetStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Browsers do without our comments. Their lines stay, so an error still names the right one."""
        folder, ending = Path(name).parts[0], Path(name).suffix
        if ending in (".js", ".css") and (settings.RESOURCES / "static" / folder).is_dir():
            content.seek(0)
            bare = COMMENT_OR_INDENT.sub(lambda found: b"\n" * found[0].count(b"\n"), content.read())
            content = ContentFile(TYPE_IN_A_LINE.sub(b"", bare))
        return str(super()._save(name, content))

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Small style sheets weigh far less as one, so a sheet takes in those that it imports."""
        for name in self.hashed_files.values():
            if name.endswith(".css"):
                _take_in_imports(Path(self.path(name)))
        return super().compress_files(paths)


def _take_in_imports(sheet: Path) -> None:
    def imported(found: re.Match[bytes]) -> bytes:
        return re.sub(rb"\n+", b"\n", sheet.with_name(found[1].decode()).read_bytes())

    sheet.write_bytes(IMPORTED_SHEET.sub(imported, sheet.read_bytes()))


def collect_assets() -> None:
    """Bring the copies up to date, unless no source file has changed since the last time."""
    with FileLock(settings.DATA_FOLDER / "static.lock"):  # several servers may share the folder
        _collect_if_changed(settings.DATA_FOLDER / "static.stamp")


def _collect_if_changed(stamp: Path) -> None:
    fingerprint = _fingerprint()
    collected = (Path(settings.STATIC_ROOT) / "staticfiles.json").exists()
    if collected and stamp.exists() and stamp.read_text() == fingerprint:
        return
    call_command("collectstatic", interactive=False, clear=collected, verbosity=0, ignore_patterns=UNUSED)
    stamp.write_text(fingerprint)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
