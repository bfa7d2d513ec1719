"""Adding a file to a box: all of it or nothing."""

import io
from dataclasses import replace
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from companion.boxes.files.columns import LAYOUT, PARTS
from companion.boxes.files.contents import Contents
from companion.boxes.files.decks import check_assumed_part, check_deck_sizes
from companion.boxes.files.fixtures import BoxFixture
from companion.boxes.files.named_pictures import NamedPictures, PictureLookup
from companion.boxes.files.parsing import BoxFile
from companion.boxes.files.report import ImportReport, compare
from companion.boxes.files.storage import load_contents, store_changes
from companion.boxes.files.stories import check_first_cards, check_for_gaps, infer_stories
from companion.boxes.models import Box
from companion.boxes.outlook import outlook
from companion.contents.right_file import read_cards, refuse_other_file
from companion.contents.slugs import check_slug
from companion.own_files import OwnFile, is_json, own_file
from companion.spreadsheets import FileRefusal, Sheet


def import_box(
    data: bytes | Path,
    slug: str,
    *,
    dry_run: bool = False,
    part: int | None = None,
    may_remove: bool = False,
    pictures: PictureLookup | None = None,
) -> ImportReport:
    """Add a box file, a fixture, a sealed box or a folder to the box, which is made if need be.

    It raises FileRefusal. `part` is the part of a file that names none, such as a bare list of backs.
    `pictures` finds those that a box file names, by name.
    `may_remove` lets a sealed box or a folder take away what it lacks; the other kinds never do.
    """
    _check_slug(slug)
    if isinstance(data, Path) or own_file(data) is OwnFile.SEALED_BOX:
        if part is not None:
            raise FileRefusal(_("A whole box names its own parts, so no part can be asked for."))
        return _import_whole(data, slug, dry_run=dry_run, may_remove=may_remove)
    refuse_other_file(data, OwnFile.BOX)
    fixture = BoxFixture(data, slug) if is_json(data) else None
    file = _read(fixture.sheet if fixture else read_cards(data, LAYOUT, OwnFile.BOX), part)
    with transaction.atomic():
        box = Box.objects.select_for_update().filter(slug=slug).first()
        destination = box or (fixture.new_box(slug) if fixture else Box(slug=slug, name=slug))
        before = load_contents(box) if box else Contents(sizes_follow_cards=destination.sizes_follow_cards)
        if part is None:
            check_assumed_part(file, before)
        after = _combined(before, file)
        named = NamedPictures(file, destination, before)
        if fixture:
            fixture.extras.bring_pictures(named)
        named.find(None if fixture else pictures)
        file.sheet.refuse_if_faulty()
        if not dry_run:
            if box is None:
                destination.save()
            store_changes(destination, before, after)
            named.store()
            if fixture:
                fixture.store_details(destination)
    report = compare(
        before, after, listed=sorted(file.card_rows), is_new_box=box is None, notes=file.sheet.notes
    )
    return replace(report, outlook=outlook(destination, after))


def _import_whole(source: bytes | Path, slug: str, *, dry_run: bool, may_remove: bool) -> ImportReport:
    # Not at the top: a whole box is built on this package.
    from companion.boxes.sealed import read_folder, unseal
    from companion.boxes.sealed.importing import import_whole

    notes: list[str] = []
    if isinstance(source, Path):
        whole = read_folder(source, notes)
    else:
        whole = unseal(io.BytesIO(source), with_bytes=not dry_run)
    return replace(import_whole(whole, slug, dry_run=dry_run, may_remove=may_remove), notes=notes)


def _check_slug(slug: str) -> None:
    refusal = _("“%(slug)s” cannot be a box's short name. Use up to %(length)d of a–z, 0–9, - and _.")
    check_slug(Box, slug, refusal)


def _read(sheet: Sheet, part: int | None) -> BoxFile:
    if part is not None and part not in PARTS:
        raise FileRefusal(_("A part's number is from 1 to %(last)d.") % {"last": PARTS[-1]})
    file = BoxFile(sheet, default_part=part or PARTS[0])
    if part is not None and file.contents.parts - {part}:
        raise FileRefusal(_("Part %(part)d was asked for, but the file names another.") % {"part": part})
    return file


def _combined(before: Contents, file: BoxFile) -> Contents:
    after = before.plus(file.contents)
    after.stories = after.stories or infer_stories(file, after)
    check_for_gaps(file, after)
    check_first_cards(file, before)
    check_deck_sizes(file, before, after)
    return after
