"""A pack and its five decks. A card's fields are its columns in a pack file, whose readers check them."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from companion.irongate.packs.files.columns import Section


class Pack(models.Model):
    slug = models.SlugField(_("short name"), unique=True)
    name = models.CharField(_("name"), max_length=100)

    class Meta:
        verbose_name = _("pack")
        verbose_name_plural = _("packs")
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Card(models.Model):
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="%(class)ss", verbose_name=_("pack"))
    number = models.PositiveSmallIntegerField(_("number"))

    class Meta:
        abstract = True
        ordering = ["pack", "number"]
        constraints = [models.UniqueConstraint(fields=["pack", "number"], name="%(class)s_once_per_pack")]

    def __str__(self) -> str:
        """Titles, messages and the admin's history all show this, so it says nothing of the face."""
        return f"{self._meta.verbose_name} {self.number}"


class ItemCard(Card):
    """All of a pack's copies of one item."""

    name = models.TextField(_("name"))
    count = models.PositiveSmallIntegerField(_("count"))

    class Meta(Card.Meta):
        verbose_name = _("item")
        verbose_name_plural = _("items")
        constraints = [
            *Card.Meta.constraints,
            models.UniqueConstraint(fields=["pack", "name"], name="item_named_once_per_pack"),
        ]


class GateCard(Card):
    gate = models.PositiveSmallIntegerField(_("gate"))
    items = models.TextField(_("items"))

    class Meta(Card.Meta):
        verbose_name = _("Gate card")
        verbose_name_plural = _("Gate cards")


class LuckyCard(Card):
    name = models.TextField(_("name"))
    text = models.TextField(_("text"), blank=True)
    effects = models.TextField(_("effects"))

    class Meta(Card.Meta):
        verbose_name = _("Lucky card")
        verbose_name_plural = _("Lucky cards")


class ActionCard(Card):
    manner = models.TextField(_("manner"))
    easy = models.TextField(pgettext_lazy("difficulty", "Easy"))
    medium = models.TextField(pgettext_lazy("difficulty", "Medium"))
    hard = models.TextField(pgettext_lazy("difficulty", "Hard"))

    class Meta(Card.Meta):
        verbose_name = _("Action card")
        verbose_name_plural = _("Action cards")


class PuzzleCard(Card):
    question = models.TextField(_("question"))
    clue = models.TextField(_("clue"))
    answer = models.TextField(_("answer"))

    class Meta(Card.Meta):
        verbose_name = _("Puzzle card")
        verbose_name_plural = _("Puzzle cards")


MODELS: dict[Section, type[Card]] = {
    Section.ITEM: ItemCard,
    Section.GATE: GateCard,
    Section.LUCKY: LuckyCard,
    Section.ACTION: ActionCard,
    Section.PUZZLE: PuzzleCard,
}
