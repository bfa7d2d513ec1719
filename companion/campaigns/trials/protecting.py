"""What the deleting of a box means for its campaigns. The models import this."""

from typing import Any

from django.db import models
from django.db.models.deletion import Collector


def protect_unless_trial(collector: Collector, field: Any, campaigns: Any, using: str) -> None:
    """An `on_delete`. The trials are left to `clearing`, since their tables must go too."""
    if real := campaigns.filter(is_trial=False):
        models.PROTECT(collector, field, real, using)
