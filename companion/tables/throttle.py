"""Limits on wrong guesses at something secret."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from companion.tables import log
from companion.tables.models import WrongTry


@dataclass(frozen=True)
class Throttle:
    """`limits` gives each source of guesses, such as "join by browser X", its wrong tries per period."""

    limits: Mapping[str, int]
    period: timedelta

    def is_exhausted(self) -> bool:
        recent = WrongTry.objects.filter(expires_at__gt=timezone.now())
        return any(
            recent.filter(source=_digest(source)).count() >= most for source, most in self.limits.items()
        )

    def count_wrong_try(self) -> None:
        now = timezone.now()
        with log.writing():
            WrongTry.objects.filter(expires_at__lte=now).delete()
            WrongTry.objects.bulk_create(
                WrongTry(source=_digest(source), expires_at=now + self.period) for source in self.limits
            )


def _digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()
