"""`python -m benchmarks.crowd N`: stores copies of the newest campaign until there are N campaigns."""

import sys
from copy import copy
from typing import Any

import django

django.setup()

from django.db import transaction  # noqa: E402

from companion.campaigns.models import Campaign  # noqa: E402
from companion.tables.models import Table, new_key  # noqa: E402


def copy_under(parents: list[Any], link: str, rows: Any) -> list[Any]:
    """A copy of each row for each parent."""
    copies = []
    for parent in parents:
        for row in map(copy, rows):
            row.pk = None
            setattr(row, link, parent)
            copies.append(row)
    return list(rows.model.objects.bulk_create(copies))


@transaction.atomic
def main(wanted: int) -> None:
    played = Campaign.objects.latest("pk")
    like_it = {"game": played.table.game, "version": played.table.version}
    tables = Table.objects.bulk_create(
        Table(key=new_key(), **like_it) for _ in range(wanted - Table.objects.count())
    )
    copy_under(tables, "table", played.table.moves.all())
    campaigns = copy_under(tables, "table", Campaign.objects.filter(pk=played.pk))
    for sheet in played.sheets.all():
        sheets = copy_under(campaigns, "campaign", played.sheets.filter(pk=sheet.pk))
        copy_under(sheets, "sheet", sheet.errors.all())
        copy_under(sheets, "sheet", sheet.ticks.all())


if __name__ == "__main__":
    main(int(sys.argv[1]))
