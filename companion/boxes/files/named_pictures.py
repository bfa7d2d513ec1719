"""The pictures that a box file names. Each comes with the file, is in the box already, or ships."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from django.utils.translation import gettext as _

from companion.boxes.files.contents import Contents
from companion.boxes.files.parsing import BoxFile
from companion.boxes.models import Box
from companion.boxes.pictures.limits import HasSize, check_room
from companion.boxes.pictures.reading import PictureFile, read_picture
from companion.boxes.pictures.storing import store_picture
from companion.spreadsheets import FileRefusal, Row

# From a name, as `picture_name` spells it, to the file's bytes or None. It may raise FileRefusal.
PictureLookup = Callable[[str], bytes | None]


class NamedPictures:
    """Making this adds the faults and a note to the file's sheet. `box` may be unsaved."""

    def __init__(self, file: BoxFile, box: Box, before: Contents) -> None:
        self._file, self._box = file, box
        self._held = {each.name: each for each in box.pictures.defer("data")} if box.pk else {}
        self._brought: dict[str, PictureFile] = {}
        self._on_other_cards = {
            face.get("picture") for card, face in before.cards.items() if card not in file.card_rows
        }

    def bring(self, picture: PictureFile) -> None:
        """It takes the place of the box's picture of that name, whose description stays unless it has one."""
        if held := self._held.get(picture.name):
            picture = replace(picture, description=picture.description or held.description)
            if (picture.digest, picture.description) == (held.digest, held.description):
                return
            if picture.digest != held.digest and picture.name in self._on_other_cards:
                raise FileRefusal(
                    _("Cards that are not in this file show another picture of this name. Rename this one.")
                )
        self._brought[picture.name] = picture

    def find(self, lookup: PictureLookup | None) -> None:
        """Raises FileRefusal as soon as the box would be too full."""
        for name, rows in self._rows_by_name().items():
            try:
                if lookup and (data := lookup(name)) is not None:
                    self._bring_file(name, data)
                elif name not in self._held and name not in self._brought and name in self._shipped:
                    self.bring(self._shipped[name])
                self.check_known(name)
            except FileRefusal as refusal:
                for row in rows:
                    self._file.sheet.add_fault(row, "picture", str(refusal))
            self._check_room()
        self._check_room()
        if self._brought:
            changed = len(self._brought.keys() & self._held.keys())
            note = _("Pictures: %(new)d new, %(changed)d changed.")
            self._file.sheet.notes.append(note % {"new": len(self._brought) - changed, "changed": changed})

    def check_known(self, name: str) -> None:
        if name not in self._brought and name not in self._held:
            raise FileRefusal(_("This picture is missing: it is neither in the box nor with the file."))

    def store(self) -> None:
        for picture in self._brought.values():
            store_picture(self._box, picture)

    @cached_property
    def _shipped(self) -> dict[str, PictureFile]:
        """So that a sheet exported from a shipped box imports by itself, as in 0.2.0."""
        # Not at the top: a whole box is built on this package.
        from companion.boxes.shipped import pictures_on_shipped_cards

        return pictures_on_shipped_cards(self._file.contents)

    def _bring_file(self, name: str, data: bytes) -> None:
        """What was typed in the workshop is worth more than a drawing's own title."""
        held = self._held.get(name)
        self.bring(read_picture(name, data, held.description if held else ""))

    def _check_room(self) -> None:
        if self._brought:
            afterwards: dict[str, HasSize] = {**self._held, **self._brought}
            check_room(afterwards.values())

    def _rows_by_name(self) -> dict[str, list[Row]]:
        rows: dict[str, list[Row]] = {}
        for card, face in self._file.contents.cards.items():
            if "picture" in face:
                rows.setdefault(face["picture"], []).append(self._file.card_rows[card])
        return rows
