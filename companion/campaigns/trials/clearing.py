"""Throwing trials away, so that they cannot pile up."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.utils import timezone

from companion.boxes.models import Box
from companion.tables.live import hub, relay
from companion.tables.models import Table

# Enough for several authors at once, each with a tab or two.
MOST_KEPT = 10
LONGEST_UNUSED = timedelta(days=1)


def make_room_for_a_trial() -> None:
    """Call this inside `transactions.writing()`."""
    trials = Table.objects.filter(campaign__is_trial=True).order_by("-played_at", "-pk")
    too_old = timezone.now() - LONGEST_UNUSED
    _discard([it for place, it in enumerate(trials, 1) if place >= MOST_KEPT or it.played_at < too_old])


def go_with_their_box() -> None:
    pre_delete.connect(_discard_trials_of, sender=Box)


def _discard_trials_of(instance: Box, **_signal: Any) -> None:
    _discard(Table.objects.filter(campaign__is_trial=True, campaign__box=instance))


def _discard(tables: Iterable[Table]) -> None:
    for table in tables:
        table.delete()
        relay.announce(table.key)
        transaction.on_commit(partial(hub.revoke, table.key))
