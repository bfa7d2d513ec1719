"""A box written by hand: `box.toml`, a box file `cards.csv`, and `pictures/` under their own names."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from companion.boxes.files.columns import LAYOUT, PARTS
from companion.boxes.files.contents import Contents
from companion.boxes.files.decks import check_deck_sizes
from companion.boxes.files.parsing import BoxFile
from companion.boxes.pictures.reading import PictureFile, picture_name, read_picture
from companion.boxes.sealed.archive import LITTER
from companion.boxes.sealed.assembling import assemble
from companion.boxes.sealed.documents import read_document
from companion.boxes.sealed.limits import FOR_THE_ADMIN
from companion.boxes.whole import WholeBox
from companion.contents.right_file import read_cards
from companion.own_files import OwnFile
from companion.spreadsheets import BadCell, FileRefusal, read_file, tidy
from companion.spreadsheets.decoding import decode
from companion.spreadsheets.faults import quoted
from companion.spreadsheets.limits import check_size

DESCRIPTION, CARDS, PICTURES = "box.toml", "cards.csv", "pictures"


def read_folder(path: Path, notes: list[str] | None = None) -> WholeBox:
    """Raises FileRefusal. `notes` is told of what was guessed or left out."""
    notes = [] if notes is None else notes
    described = read_document(_read_toml(path / DESCRIPTION, notes))
    whole = assemble(described, FOR_THE_ADMIN, _read_cards(path / CARDS, notes))
    whole = replace(whole, pictures=_read_pictures(path / PICTURES, described.pictures))
    if missing := {*described.pictures, *whole.pictures_named()} - {"", *whole.pictures}:
        message = _("These pictures are not in the folder “pictures”: %(names)s.")
        raise FileRefusal(message % {"names": ", ".join(map(quoted, sorted(missing)))})
    return whole


def _read_toml(path: Path, notes: list[str]) -> dict[str, Any]:
    data = read_file(path)
    try:
        check_size(len(data))
        document: dict[str, Any] = _tidied(tomllib.loads(decode(data, notes)))
    except (FileRefusal, ValueError, RecursionError) as error:
        raise _fault_in(path, error) from error
    return document


def _tidied(value: Any) -> Any:
    """So that a long text's closing quotes can have a line of their own."""
    if isinstance(value, dict):
        return {name: _tidied(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_tidied, value))
    return tidy(value) if isinstance(value, str) else value


def _read_cards(path: Path, notes: list[str]) -> Contents:
    if not path.exists():
        return Contents()
    try:
        file = BoxFile(read_cards(read_file(path), LAYOUT, OwnFile.BOX), default_part=PARTS[0])
        check_deck_sizes(file, Contents(), file.contents)
        file.sheet.refuse_if_faulty()
    except FileRefusal as refusal:
        raise _fault_in(path, refusal) from refusal
    notes += file.sheet.notes
    return file.contents


def _read_pictures(folder: Path, descriptions: dict[str, str]) -> dict[str, PictureFile]:
    paths = sorted(path for path in folder.glob("[!.]*") if path.is_file() and not LITTER.search(path.name))
    FOR_THE_ADMIN.check_pictures([path.stat().st_size for path in paths])
    pictures: dict[str, PictureFile] = {}
    for path in paths:
        try:
            name = picture_name(path.name)
            if name in pictures:
                raise BadCell(_("A name is empty, or is there twice."))
            pictures[name] = read_picture(name, read_file(path), descriptions.get(name, ""))
        except (FileRefusal, BadCell) as error:
            raise _fault_in(path, error) from error
    return pictures


def _fault_in(path: Path, error: Exception) -> FileRefusal:
    return FileRefusal(f"{quoted(path.name)}: {error}")
