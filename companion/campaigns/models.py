"""A campaign's sheets and marks in typed columns, for lists, exports and the admin.

The move log is the truth: `projection` writes these rows from it, and nothing else does. Scores are derived.
"""

from datetime import timedelta
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _

from companion.boxes.models import Box, four_digits
from companion.campaigns.trials.protecting import protect_unless_trial
from companion.tables.models import Table

BORROWED_SLUG_START = "borrowed-"  # the rest is the digest of its file


class WayOfPlay(models.TextChoices):
    """A box with texts can be played both ways."""

    ON_SCREEN = "on_screen", _("on screen")
    PRINTED = "printed", _("beside printed cards")


class Campaign(models.Model):
    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="campaign")
    box = models.ForeignKey(Box, protect_unless_trial, related_name="campaigns", verbose_name=_("box"))
    first_story = models.PositiveSmallIntegerField(_("first story"), default=1)
    players = models.JSONField(_("players"), default=list, blank=True)
    # A campaign that came in a file may name a box that is not here. Then `box` is a stand-in of its own,
    # with the stories and no cards, and these two remember the real one.
    missing_box = models.SlugField(blank=True, db_index=False)
    missing_box_on_screen = models.BooleanField(default=False)
    way_of_play = models.CharField(max_length=9, choices=WayOfPlay, blank=True)  # if not as its box says
    is_trial = models.BooleanField(default=False)  # an author's, to be thrown away

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")
        constraints = [
            models.CheckConstraint(condition=Q(first_story__gte=1), name="campaign_begins_at_a_story")
        ]

    def __str__(self) -> str:
        return self.table.name or f"{self.box}, {date_format(localtime(self.table.created_at))}"

    @property
    def title(self) -> str:
        return self.table.name or self.box.name

    @property
    def box_slug(self) -> str:
        """The short name of the real box, whether it is here or not."""
        return self.missing_box or self.box.slug

    @property
    def lacks_a_borrowed_box(self) -> bool:
        return self.missing_box.startswith(BORROWED_SLUG_START)


@receiver(post_delete, sender=Campaign)
def _delete_own_box(instance: Campaign, **_signal: Any) -> None:
    """A stand-in or a borrowed box goes with its last campaign. A cascade would point the other way."""
    box = Box.objects.filter(pk=instance.box_id, campaigns=None).first()
    if box and (instance.missing_box or box.is_borrowed):
        box.delete()


class TimeSheet(models.Model):
    """It names its story by number, not by key: editing a box must not touch what was played."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sheets", verbose_name=_("campaign"))
    story = models.PositiveSmallIntegerField(_("story"))
    part = models.PositiveSmallIntegerField(_("part"))
    started_at = models.DateTimeField(_("started"))
    ended_at = models.DateTimeField(_("ended"), null=True, blank=True)
    paused_since = models.DateTimeField(_("paused since"), null=True, blank=True)
    paused_for = models.DurationField(_("earlier pauses"), default=timedelta)
    on_paper = models.BooleanField(_("played on paper"), default=False)
    trail = models.TextField(_("trail"))

    class Meta:
        verbose_name = _("time sheet")
        verbose_name_plural = _("time sheets")
        ordering = ["campaign_id", "story"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "story"], name="sheet_once_per_story"),
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(ended_at=None), name="one_story_at_a_time"
            ),
            models.CheckConstraint(
                condition=Q(ended_at=None) | Q(ended_at__gte=F("started_at")),
                name="sheet_ends_after_its_start",
            ),
            models.CheckConstraint(
                condition=Q(ended_at=None) | Q(paused_since=None), name="finished_sheet_is_not_paused"
            ),
        ]

    def __str__(self) -> str:
        return _("Story %(number)d") % {"number": self.story}


class HintTick(models.Model):
    class Level(models.IntegerChoices):
        HINT_1 = 1, _("Hint 1")
        HINT_2 = 2, _("Hint 2")
        SOLUTION = 3, _("Solution")

    sheet = models.ForeignKey(TimeSheet, models.CASCADE, related_name="ticks", verbose_name=_("time sheet"))
    puzzle = models.PositiveIntegerField(_("puzzle"))
    card = models.CharField(_("card"), max_length=4, blank=True)
    level = models.PositiveSmallIntegerField(_("hint"), choices=Level)
    at = models.DateTimeField(_("time"))

    class Meta:
        verbose_name = _("hint tick")
        verbose_name_plural = _("hint ticks")
        ordering = ["sheet_id", "puzzle", "level"]
        constraints = [
            models.UniqueConstraint(fields=["sheet", "puzzle", "level"], name="rung_paid_once_per_puzzle"),
            models.CheckConstraint(condition=Q(level__in=[1, 2, 3]), name="ladder_has_three_rungs"),
            models.CheckConstraint(condition=Q(card="") | four_digits("card"), name="tick_card_four_digits"),
        ]

    def __str__(self) -> str:
        return self.get_level_display()


class Error(models.Model):
    class Reason(models.TextChoices):
        NO_CARD = "no_card", _("No such card")
        WRONG_SYMBOL = "wrong_symbol", _("Another symbol")
        WRONG_CARD = "wrong_card", _("Not the next card")

    sheet = models.ForeignKey(TimeSheet, models.CASCADE, related_name="errors", verbose_name=_("time sheet"))
    number = models.PositiveIntegerField(_("number"))
    code = models.CharField(_("code"), max_length=4, blank=True)
    reason = models.CharField(_("reason"), max_length=12, choices=Reason, blank=True)
    at = models.DateTimeField(_("time"))

    class Meta:
        verbose_name = _("error")
        verbose_name_plural = _("errors")
        ordering = ["sheet_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["sheet", "number"], name="error_marked_once"),
            models.CheckConstraint(
                condition=Q(code="", reason="")
                | four_digits("code") & Q(reason__in=["no_card", "wrong_symbol", "wrong_card"]),
                name="error_has_code_and_reason_or_neither",
            ),
        ]

    def __str__(self) -> str:
        return self.code or str(_("Error"))


class Replacement(models.Model):
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="replacements", verbose_name=_("campaign")
    )
    part = models.PositiveSmallIntegerField(_("part"))
    card = models.CharField(_("card"), max_length=4)
    story = models.PositiveSmallIntegerField(_("story"))

    class Meta:
        verbose_name = _("replacement")
        verbose_name_plural = _("replacements")
        ordering = ["campaign_id", "part", "card"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "part", "card"], name="card_replaced_once"),
            models.CheckConstraint(condition=four_digits("card"), name="replacement_four_digits"),
        ]

    def __str__(self) -> str:
        return self.card
