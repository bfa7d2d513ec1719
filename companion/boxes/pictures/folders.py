"""The pictures that lie beside a box file."""

from functools import cached_property
from pathlib import Path

from django.utils.translation import gettext as _

from companion.boxes.pictures import limits
from companion.boxes.pictures.reading import spelling
from companion.spreadsheets import FileRefusal

FOLDER = "pictures"


class PicturesBeside:
    """A lookup for `import_box`. A name is only compared with those that are there, and is never a path."""

    def __init__(self, box_file: Path) -> None:
        self._folder = box_file.parent.resolve()

    def __call__(self, name: str) -> bytes | None:
        try:
            found = [path for path in self._paths.get(name, []) if path.is_file()]
            return self._read(found) if found else None
        except OSError as error:
            raise FileRefusal(
                _("The picture cannot be read: %(reason)s.") % {"reason": error.strerror}
            ) from error

    @cached_property
    def _paths(self) -> dict[str, list[Path]]:
        """By name. Those in the pictures folder come first."""
        beside = sorted(self._folder.iterdir())
        folders = [path for path in beside if spelling(path.name) == FOLDER and path.is_dir()]
        paths: dict[str, list[Path]] = {}
        for path in [*(path for folder in folders for path in folder.iterdir()), *beside]:
            paths.setdefault(spelling(path.name), []).append(path)
        return paths

    def _read(self, found: list[Path]) -> bytes:
        first, *others = found
        if any(other.parent == first.parent for other in others):
            raise FileRefusal(_("Two files have this name, in different cases. Rename one."))
        if not first.resolve().is_relative_to(self._folder):
            raise FileRefusal(_("This is a link to a file outside the folder. Copy the picture in."))
        with first.open("rb") as file:
            return file.read(limits.MOST_BYTES + 1)
