"""A part's envelopes, and what is in them."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from companion.boxes.models.cards import Part, four_digits, picture_name


class EnvelopeManager(models.Manager["Envelope"]):
    def get_by_natural_key(self, box: str, part: int, number: int) -> "Envelope":
        return self.get(part__box__slug=box, part__number=part, number=number)


class Envelope(models.Model):
    """A room. A card hands it out, and it opens at once unless it has a code."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="envelopes", verbose_name=_("part"))
    number = models.PositiveSmallIntegerField(_("number"))

    # The front, which is seen while it is still locked.
    title = models.CharField(_("title"), max_length=100, blank=True)
    text = models.TextField(_("text"), blank=True)
    picture = picture_name(_("picture"))

    code = models.CharField(_("code"), max_length=4, blank=True)

    objects = EnvelopeManager()

    class Meta:
        verbose_name = _("envelope")
        verbose_name_plural = _("envelopes")
        ordering = ["part_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["part", "number"], name="envelope_once_per_part"),
            models.CheckConstraint(condition=Q(code="") | four_digits("code"), name="lock_four_digits"),
        ]

    def __str__(self) -> str:
        return _("Envelope %(number)d") % {"number": self.number}

    def natural_key(self) -> tuple[str, int, int]:
        return (*self.part.natural_key(), self.number)


class ItemManager(models.Manager["Item"]):
    def get_by_natural_key(self, box: str, part: int, envelope: int, number: int) -> "Item":
        return self.get(envelope=Envelope.objects.get_by_natural_key(box, part, envelope), number=number)


class Item(models.Model):
    """One thing in an envelope. Their numbers give their order, and may have gaps."""

    envelope = models.ForeignKey(Envelope, models.CASCADE, related_name="items", verbose_name=_("envelope"))
    number = models.PositiveSmallIntegerField(_("number"))
    title = models.CharField(_("title"), max_length=100, blank=True)
    text = models.TextField(_("text"), blank=True)
    picture = picture_name(_("picture"))
    is_portable = models.BooleanField(_("portable"), default=False)
    # An envelope's dealt items are shared out, so that each player sees different ones.
    is_dealt = models.BooleanField(pgettext_lazy("item in an envelope", "dealt"), default=False)

    objects = ItemManager()

    class Meta:
        verbose_name = _("item")
        verbose_name_plural = _("items")
        ordering = ["envelope_id", "number"]
        constraints = [models.UniqueConstraint(fields=["envelope", "number"], name="item_once_per_envelope")]

    def __str__(self) -> str:
        return f"{self.envelope}: {self.number}"

    def natural_key(self) -> tuple[str, int, int, int]:
        return (*self.envelope.natural_key(), self.number)
