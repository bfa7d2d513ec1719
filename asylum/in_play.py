"""Whether anyone is in the middle of a game. A laptop then stays awake, and a new release waits."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from companion.campaigns.models import TimeSheet
from companion.tables.models import Table

# A clock that was left running, or a game that nobody won, must not count for ever.
LONGEST_SILENCE = timedelta(hours=6)


def is_anyone_playing() -> bool:
    """A paused story counts: its group is at dinner."""
    under_way = TimeSheet.objects.filter(ended_at=None, campaign__is_trial=False)
    in_a_story = Q(pk__in=under_way.values("campaign_id"))
    recent = Table.objects.filter(played_at__gt=timezone.now() - LONGEST_SILENCE)
    return recent.filter(in_a_story | Q(iron_gate__is_over=False)).exists()
