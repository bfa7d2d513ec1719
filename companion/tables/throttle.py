"""Limits on how often something may be tried, such as a guess at a secret."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from companion.tables import log
from companion.tables.models import CountedTry


@dataclass(frozen=True)
class Throttle:
    """`limits` gives each source, such as "join by browser X", its tries per period."""

    limits: Mapping[str, int]
    period: timedelta

    def is_exhausted(self) -> bool:
        recent = CountedTry.objects.filter(expires_at__gt=timezone.now())
        return any(
            recent.filter(source=_digest(source)).count() >= most for source, most in self.limits.items()
        )

    def allows_one_more(self) -> bool:
        """For what counts every time, right or wrong."""
        with log.writing():
            if self.is_exhausted():
                return False
            self._count()
        return True

    def count_wrong_try(self) -> None:
        self._count()

    def _count(self) -> None:
        now = timezone.now()
        with log.writing():
            CountedTry.objects.filter(expires_at__lte=now).delete()
            CountedTry.objects.bulk_create(
                CountedTry(source=_digest(source), expires_at=now + self.period) for source in self.limits
            )


def _digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()
