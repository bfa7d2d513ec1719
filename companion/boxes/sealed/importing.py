"""Putting a whole box into the database: as a new box, as the next edition of one, or as a lesson for one."""

from dataclasses import fields, replace

from django.db import transaction
from django.utils.translation import gettext as _

from companion.boxes.files.report import compare
from companion.boxes.models import Box
from companion.boxes.outlook import outlook
from companion.boxes.pictures.reading import PictureFile
from companion.boxes.sealed.editions import differences, next_edition
from companion.boxes.sealed.lessons import store_lessons, taught
from companion.boxes.sealed.report import WholeReport
from companion.boxes.whole import WholeBox, load_whole, store_whole
from companion.spreadsheets import FileRefusal


def import_whole(file: WholeBox, slug: str, *, dry_run: bool, may_remove: bool) -> WholeReport:
    """The file has been read and checked already, so the database is held only while it is written."""
    with transaction.atomic():
        box = Box.objects.select_for_update().filter(slug=slug).first() or Box(slug=slug)
        before = _load(box) if box.pk else WholeBox(file.name)
        is_lesson = file.knows_one_route and bool(before.contents.parts)
        is_played = bool(box.pk) and box.campaigns.exists()
        after = taught(before, file) if is_lesson else next_edition(before, file, is_played=is_played)
        report = _report(before, after, file, is_new_box=not box.pk, is_lesson=is_lesson, is_played=is_played)
        if not dry_run and is_lesson:
            store_lessons(box, after)
        elif not dry_run:
            _store_edition(box, after, report, may_remove=may_remove)
    foreseen = Box(name=after.name, on_screen=after.on_screen, knows_one_route=after.knows_one_route)
    return replace(report, outlook=outlook(foreseen if dry_run and not is_lesson else box, after.contents))


def _load(box: Box) -> WholeBox:
    """Its pictures come without their bytes, since their digests tell whether they change."""
    rows = box.pictures.values(*(field.name for field in fields(PictureFile) if field.compare))
    pictures = {row["name"]: PictureFile(**row, data=b"") for row in rows}
    return replace(load_whole(box, with_pictures=False), pictures=pictures)


def _store_edition(box: Box, after: WholeBox, report: WholeReport, *, may_remove: bool) -> None:
    if (losses := report.losses()) and not may_remove:
        advice = _(
            "The box holds things that the file lacks. Import the file as a new box, or agree to lose them: "
            "in the preview, or with --replace."
        )
        raise FileRefusal(" ".join([advice, *losses]))
    if any(each.new or each.changed for each in report.differences):
        box.author = ""  # who could now be spoiled by what someone else has written
    store_whole(box, after)


def _report(
    before: WholeBox, after: WholeBox, file: WholeBox, *, is_new_box: bool, is_lesson: bool, is_played: bool
) -> WholeReport:
    listed = [] if is_lesson else sorted(file.contents.cards)
    cards = compare(before.contents, after.contents, listed=listed, is_new_box=is_new_box, notes=[])
    is_new_edition = bool(before.contents.parts) and not is_lesson
    is_replaced = is_new_edition and after != before
    explanation = {
        _(
            "This file was lent, so the box takes only the codes that the lenders found, and their scores. "
            "To have their hints and backs too, import it as a new box."
        ): is_lesson,
        _(
            "The file takes the place of what the box held. "
            "The box keeps its name, its learned cards and its scores to beat."
        ): is_replaced,
        _("Its campaigns keep their records, and play on with the new cards."): is_replaced and is_played,
        _("Since it has campaigns, “played on screen” stays as it is, though the file says otherwise."): (
            after.on_screen != file.on_screen and not is_lesson
        ),
    }
    return WholeReport(
        **vars(cards),
        differences=differences(before, after),
        is_new_edition=is_new_edition,
        explanation=[words for words, holds in explanation.items() if holds],
    )
