"""What lists need to know of a game, so that they fold no logs."""

from django.db import models

from companion.irongate.rules.seating import LONGEST_NAME
from companion.tables.models import Table


class Summary(models.Model):
    """Written only by `listing.project`."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="iron_gate")
    players = models.JSONField(default=list)
    turn = models.CharField(max_length=LONGEST_NAME)
    is_over = models.BooleanField(default=False)
    is_dealt = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.table.name or ", ".join(self.players)
