"""A box's pictures. They are kept in the database, so that a backup holds them."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from companion.boxes.models.cards import PICTURE_NAME_LENGTH, Box, picture_name


class PictureManager(models.Manager["Picture"]):
    def get_by_natural_key(self, box: str, name: str) -> "Picture":
        return self.get(box__slug=box, name=name)


class Picture(models.Model):
    """Other rows refer to it by name. That may spoil, so a table asks for it by its digest."""

    box = models.ForeignKey(Box, models.CASCADE, related_name="pictures", verbose_name=_("box"))
    name = models.CharField(_("name"), max_length=PICTURE_NAME_LENGTH)
    description = models.TextField(_("description"), blank=True)
    digest = models.CharField(max_length=32)
    content_type = models.CharField(max_length=20)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    size = models.PositiveIntegerField()
    data = models.BinaryField()  # last, so that SQLite reads the other columns without it

    objects = PictureManager()

    class Meta:
        verbose_name = _("picture")
        verbose_name_plural = _("pictures")
        constraints = [models.UniqueConstraint(fields=["box", "name"], name="picture_once_per_box")]

    def __str__(self) -> str:
        return self.digest

    def natural_key(self) -> tuple[str, str]:
        return (self.box.slug, self.name)


class SymbolManager(models.Manager["Symbol"]):
    def get_by_natural_key(self, box: str, name: str) -> "Symbol":
        return self.get(box__slug=box, name=name)


class Symbol(models.Model):
    """The drawing of a symbol that cards name."""

    box = models.ForeignKey(Box, models.CASCADE, related_name="symbols", verbose_name=_("box"))
    name = models.CharField(_("symbol"), max_length=50)
    picture = picture_name(_("drawing"))

    objects = SymbolManager()

    class Meta:
        verbose_name = _("symbol")
        verbose_name_plural = _("symbols")
        constraints = [models.UniqueConstraint(fields=["box", "name"], name="symbol_once_per_box")]

    def __str__(self) -> str:
        return self.name

    def natural_key(self) -> tuple[str, str]:
        return (self.box.slug, self.name)
