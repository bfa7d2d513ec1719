"""Limits on how often something may be tried, such as a guess at a secret."""

import hashlib
import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from companion import transactions
from companion.throttle.models import CountedTry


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
        with transactions.writing():
            if self.is_exhausted():
                return False
            self._count()
        return True

    def count_wrong_try(self) -> None:
        self._count()

    def _count(self) -> None:
        now = timezone.now()
        with transactions.writing():
            CountedTry.objects.filter(expires_at__lte=now).delete()
            CountedTry.objects.bulk_create(
                CountedTry(source=_digest(source), expires_at=now + self.period) for source in self.limits
            )


def network_of(client: str) -> str:
    """What limits count by. With IPv6 a home has a whole /64 of addresses to choose from."""
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()
