"""A table and its move log, and which browsers have sat at it."""

import secrets

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 80
ID_LENGTH = 64


def new_key() -> str:
    """144 random bits. Whoever has a table's key sits at it."""
    return secrets.token_urlsafe(18)


class Table(models.Model):
    key = models.CharField(max_length=ID_LENGTH, unique=True, default=new_key, editable=False)
    game = models.CharField(_("game"), max_length=20)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    version = models.PositiveIntegerField(default=0)
    archived = models.BooleanField(_("archived"), default=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    played_at = models.DateTimeField(_("last played"), default=timezone.now)
    sound_turn = models.BigIntegerField(default=0, editable=False)  # see views/sound.py

    class Meta:
        ordering = ["-played_at", "-pk"]

    def __str__(self) -> str:
        return self.name or f"#{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse(f"{self.game}:page", args=[self.key])


class Move(models.Model):
    """The log is the one truth. Version 0 holds the facts that opened the table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    request_id = models.CharField(max_length=ID_LENGTH, blank=True)
    actor = models.CharField(max_length=NAME_LENGTH, blank=True)
    device = models.CharField(max_length=ID_LENGTH, blank=True)
    at = models.DateTimeField()
    facts = models.JSONField(default=list)
    undone_by = models.PositiveIntegerField(null=True, blank=True)
    tapped_at = models.DateTimeField(null=True, blank=True)  # `at` is when it arrived
    follows = models.PositiveIntegerField(null=True, blank=True)  # see history.Entry

    class Meta:
        ordering = ["table_id", "version"]
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="version_once_per_table"),
            models.UniqueConstraint(
                fields=["table", "request_id"], condition=~Q(request_id=""), name="request_once_per_table"
            ),
            models.CheckConstraint(
                condition=Q(undone_by__isnull=True) | Q(undone_by__gt=F("version")),
                name="undone_by_a_later_move",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.table_id}@{self.version}"


class Bookmark(models.Model):
    """A browser that has opened a table, so that its home page can list it."""

    browser = models.CharField(max_length=ID_LENGTH)
    table = models.ForeignKey(Table, models.CASCADE, related_name="bookmarks")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "table"], name="bookmark_once")]

    def __str__(self) -> str:
        return str(self.table)


class ShortCode(models.Model):
    """A few letters that stand for a table's link, for a short while."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="short_code")
    code = models.CharField(max_length=12, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.table)
