"""Writing the typed models from the state. Only what differs between two states is touched."""

from collections.abc import Collection
from datetime import timedelta
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Q

from companion.campaigns.models import Error, HintTick, Replacement, TimeSheet
from companion.campaigns.rules.sheet.score import pause_length
from companion.campaigns.rules.state import Campaign, Sheet, Status
from companion.tables import prepared


class Rows(NamedTuple):
    """The rows that one model should have for one parent, as tuples in the order of `columns`."""

    columns: tuple[str, ...]
    values: Collection[tuple[Any, ...]]


def project(campaign_id: int, before: Campaign, after: Campaign) -> None:
    if len(after.sheets) < len(before.sheets):
        TimeSheet.objects.filter(campaign_id=campaign_id, story__gte=after.next_story).delete()
    for sheet in after.sheets:
        old = before.sheet(sheet.story)
        if old is not sheet and old != sheet:
            _project_sheet(campaign_id, old, sheet)
    if before.replacements != after.replacements:
        _sync(Replacement, {"campaign_id": campaign_id}, _replacements(before), _replacements(after))


def _project_sheet(campaign_id: int, old: Sheet | None, new: Sheet) -> None:
    row = TimeSheet(campaign_id=campaign_id, story=new.story, **_sheet_columns(new))
    parent = {"sheet_id": prepared.upsert(row, "campaign", "story")}
    _sync(Error, parent, _errors(old), _errors(new))
    _sync(HintTick, parent, _ticks(old), _ticks(new))


def _sheet_columns(sheet: Sheet) -> dict[str, Any]:
    lengths = (
        pause_length(pause, sheet, sheet.ended_at or pause.end or pause.start) for pause in sheet.pauses
    )
    return {
        "part": sheet.part,
        "started_at": sheet.started_at,
        "ended_at": sheet.ended_at,
        "paused_since": sheet.pauses[-1].start if sheet.status is Status.PAUSED else None,
        "paused_for": sum(lengths, timedelta()),
        "on_paper": sheet.on_paper,
        "trail": " ".join(sheet.codes),
    }


def _errors(sheet: Sheet | None) -> Rows:
    errors = sheet.errors if sheet else ()
    return Rows(
        ("number", "code", "reason", "at"), {(e.number, e.code or "", e.result or "", e.at) for e in errors}
    )


def _ticks(sheet: Sheet | None) -> Rows:
    ladders = sheet.ladders if sheet else ()
    values = {(each.number, each.card or "", tick.level, tick.at) for each in ladders for tick in each.ticks}
    return Rows(("puzzle", "card", "level", "at"), values)


def _replacements(campaign: Campaign) -> Rows:
    return Rows(
        ("part", "card", "story"), {(each.part, each.card, each.story) for each in campaign.replacements}
    )


def _sync(model: type[models.Model], parent: dict[str, int], old: Rows, new: Rows) -> None:
    gone = [dict(zip(old.columns, row, strict=True)) for row in old.values if row not in new.values]
    added = [dict(zip(new.columns, row, strict=True)) for row in new.values if row not in old.values]
    if gone:
        model._default_manager.filter(reduce(or_, (Q(**row) for row in gone)), **parent).delete()
    prepared.insert(*(model(**parent, **row) for row in added))
