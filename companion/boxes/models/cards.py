"""A box, its parts, their stories and their cards."""

import uuid
from typing import Any

from django.db import models
from django.db.models import Q
from django.db.models.functions import Length, Substr
from django.db.models.lookups import Exact, In
from django.utils.translation import gettext_lazy as _

PICTURE_NAME_LENGTH = 100


def picture_name(label: Any) -> "models.CharField[str, str]":
    """A field that names one of the box's pictures, as a box file does."""
    return models.CharField(label, max_length=PICTURE_NAME_LENGTH, blank=True)


def four_digits(field: str) -> Q:
    """A check in plain SQL: SQLite has REGEXP only inside Django, and other tools open the file too."""
    digits = (In(Substr(field, place, 1), list("0123456789")) for place in range(1, 5))
    return Q(Exact(Length(field), 4), *digits)


class BoxManager(models.Manager["Box"]):
    def get_by_natural_key(self, slug: str) -> "Box":
        return self.get(slug=slug)


class Box(models.Model):
    slug = models.SlugField(_("short name"), unique=True)
    name = models.CharField(_("name"), max_length=100)
    on_screen = models.BooleanField(
        _("played on screen"), default=False, help_text=_("The app shows the cards; there is no cardboard.")
    )
    envelopes = models.PositiveSmallIntegerField(_("envelopes"), null=True, blank=True)
    sizes_follow_cards = models.BooleanField(
        _("deck sizes follow the cards"), default=False, help_text=_("The box has no cards but those listed.")
    )
    # The admin who wrote it, and so cannot be spoiled. A name, not a key: a fixture must load anywhere.
    author = models.CharField(max_length=150, blank=True, editable=False)
    # Players opened it from a file. It serves their campaigns alone, and goes with the last of them.
    is_borrowed = models.BooleanField(default=False, editable=False)
    # It was lent by a group that saw one route. Its links can get a code accepted, never charged.
    knows_one_route = models.BooleanField(default=False, editable=False)
    # New with every edit to the box or to anything in it, so that its cards can be kept in memory.
    revision = models.UUIDField(default=uuid.uuid4, editable=False)

    objects = BoxManager()

    class Meta:
        verbose_name = _("box")
        verbose_name_plural = _("boxes")
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def natural_key(self) -> tuple[str]:
        return (self.slug,)


class PartManager(models.Manager["Part"]):
    def get_by_natural_key(self, box: str, number: int) -> "Part":
        return self.get(box__slug=box, number=number)


class Part(models.Model):
    box = models.ForeignKey(Box, models.CASCADE, related_name="parts", verbose_name=_("box"))
    number = models.PositiveSmallIntegerField(_("number"))
    main_size = models.PositiveSmallIntegerField(_("cards in the main deck"), null=True, blank=True)
    supplementary_size = models.PositiveSmallIntegerField(
        _("cards in the supplementary deck"), null=True, blank=True
    )
    floor_plan = picture_name(_("floor plan"))

    objects = PartManager()

    class Meta:
        verbose_name = _("part")
        verbose_name_plural = _("parts")
        ordering = ["box", "number"]
        constraints = [
            models.UniqueConstraint(fields=["box", "number"], name="part_once_per_box"),
            models.CheckConstraint(condition=Q(number__gte=1), name="parts_count_from_one"),
        ]

    def __str__(self) -> str:
        return _("%(box)s, Part %(number)d") % {"box": self.box, "number": self.number}

    def natural_key(self) -> tuple[str, int]:
        return (self.box.slug, self.number)

    def size_of(self, deck: str) -> int | None:
        if self.box.sizes_follow_cards:
            return None
        return self.main_size if deck == Deck.MAIN else self.supplementary_size


class StoryManager(models.Manager["Story"]):
    def get_by_natural_key(self, box: str, number: int) -> "Story":
        return self.get(box__slug=box, number=number)


class Story(models.Model):
    box = models.ForeignKey(Box, models.CASCADE, related_name="stories", verbose_name=_("box"))
    number = models.PositiveSmallIntegerField(_("number"))
    part = models.ForeignKey(Part, models.CASCADE, related_name="stories", verbose_name=_("part"))
    first_card = models.CharField(_("first card"), max_length=4)
    title = models.CharField(_("title"), max_length=100, blank=True)
    seconds_to_beat = models.PositiveIntegerField(null=True, blank=True, editable=False)  # the lenders' score

    objects = StoryManager()

    class Meta:
        verbose_name = _("story")
        verbose_name_plural = _("stories")
        ordering = ["box", "number"]
        constraints = [
            models.UniqueConstraint(fields=["box", "number"], name="story_once_per_box"),
            models.UniqueConstraint(fields=["part", "first_card"], name="card_starts_one_story"),
            models.CheckConstraint(condition=Q(number__gte=1), name="stories_count_from_one"),
            models.CheckConstraint(condition=four_digits("first_card"), name="first_card_four_digits"),
        ]

    def __str__(self) -> str:
        return _("%(box)s, story %(number)d") % {"box": self.box, "number": self.number}

    def natural_key(self) -> tuple[str, int]:
        return (self.box.slug, self.number)


class Deck(models.TextChoices):
    MAIN = "main", _("main")
    SUPPLEMENTARY = "supplementary", _("supplementary")


class Kind(models.TextChoices):
    STORY = "story", _("story")
    PUZZLE = "puzzle", _("puzzle")
    CHOICE = "choice", _("choice")
    FATAL = "fatal", _("fatal")
    END = "end", _("end")


class CardManager(models.Manager["Card"]):
    def get_by_natural_key(self, box: str, part: int, deck: str, number: str) -> "Card":
        return self.get(part__box__slug=box, part__number=part, deck=deck, number=number)


class Card(models.Model):
    part = models.ForeignKey(Part, models.CASCADE, related_name="cards", verbose_name=_("part"))
    deck = models.CharField(_("deck"), max_length=13, choices=Deck, default=Deck.MAIN)
    number = models.CharField(_("number"), max_length=4)

    # The face. Lists are numbers with one space between them; a card without a symbol has "none".
    symbol = models.CharField(_("symbol"), max_length=50, blank=True)
    kind = models.CharField(_("kind"), max_length=6, choices=Kind, blank=True)
    next = models.CharField(_("next cards"), max_length=200, blank=True)
    replace = models.CharField(_("cards to replace"), max_length=200, blank=True)
    envelope = models.CharField(_("envelopes to open"), max_length=200, blank=True)
    hint1 = models.TextField(_("Hint 1"), blank=True)
    hint2 = models.TextField(_("Hint 2"), blank=True)
    solution = models.TextField(_("Solution"), blank=True)
    text = models.TextField(_("text"), blank=True)
    picture = picture_name(_("picture"))
    # What its kind has no use for, kept by the workshop in case the kind is changed back. It is in no file.
    set_aside = models.JSONField(default=dict, editable=False, serialize=False)

    objects = CardManager()

    class Meta:
        verbose_name = _("card")
        verbose_name_plural = _("cards")
        ordering = ["part", "deck", "number"]
        constraints = [
            models.UniqueConstraint(fields=["part", "deck", "number"], name="card_once_per_deck"),
            models.CheckConstraint(condition=four_digits("number"), name="card_four_digits"),
            models.CheckConstraint(condition=Q(deck__in=Deck.values), name="card_deck_known"),
            models.CheckConstraint(condition=Q(kind__in=["", *Kind.values]), name="card_kind_known"),
        ]

    def __str__(self) -> str:
        return self.number

    def natural_key(self) -> tuple[str, int, str, str]:
        return (*self.part.natural_key(), self.deck, self.number)


class LearnedCardManager(models.Manager["LearnedCard"]):
    def get_by_natural_key(self, box: str, story: int, number: str) -> "LearnedCard":
        return self.get(story__box__slug=box, story__number=story, number=number)


class LearnedCard(models.Model):
    """A card that an earlier group took in this story. It can get a code accepted, never charged."""

    story = models.ForeignKey(Story, models.CASCADE, related_name="learned_cards", verbose_name=_("story"))
    number = models.CharField(_("number"), max_length=4)

    objects = LearnedCardManager()

    class Meta:
        verbose_name = _("learned card")
        verbose_name_plural = _("learned cards")
        ordering = ["story", "number"]
        constraints = [
            models.UniqueConstraint(fields=["story", "number"], name="card_learned_once_per_story"),
            models.CheckConstraint(condition=four_digits("number"), name="learned_four_digits"),
        ]

    def __str__(self) -> str:
        return self.number

    def natural_key(self) -> tuple[str, int, str]:
        return (*self.story.natural_key(), self.number)
