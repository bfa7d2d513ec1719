"""Which file goes into which box."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from companion.boxes.admin.tools import uploads
from companion.boxes.files.columns import PARTS
from companion.boxes.models import Box
from companion.spreadsheets import FileRefusal
from companion.spreadsheets.limits import check_size

SLUG_STEM_LENGTH = 40


class ImportForm(forms.Form):
    """Once a file has been sent, `ticket` stands for it."""

    file = forms.FileField(label=_("CSV or XLSX file"), required=False)
    ticket = forms.CharField(required=False, widget=forms.HiddenInput)
    box = forms.ModelChoiceField(
        Box.objects, label=_("Add it to"), empty_label=_("A new box"), required=False
    )
    name = forms.CharField(label=_("Name, for a new box"), max_length=100, required=False)
    part = forms.IntegerField(
        label=_("Part, for a file that names none"), min_value=PARTS[0], max_value=PARTS[-1], required=False
    )

    upload: uploads.Upload | None = None

    def clean(self) -> None:
        if "file" not in self.errors:
            self.upload = self._upload()
        if self.errors.keys().isdisjoint({"box", "name"}) and not (
            self.chosen_box or self.cleaned_data["name"]
        ):
            self.add_error("name", _("Name the new box, or choose a box to add to."))

    @property
    def chosen_box(self) -> Box | None:
        return self.cleaned_data.get("box")

    def destination(self) -> list[forms.BoundField]:
        return [self["box"], self["name"], self["part"]]

    def slug(self) -> str:
        if self.chosen_box:
            return self.chosen_box.slug
        stem = slugify(self.cleaned_data["name"])[:SLUG_STEM_LENGTH] or "box"
        taken = set(Box.objects.values_list("slug", flat=True))
        candidates = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2))]
        return next(slug for slug in candidates if slug not in taken)

    def _upload(self) -> uploads.Upload:
        if file := self.cleaned_data["file"]:
            try:
                check_size(file.size)
            except FileRefusal as refusal:
                raise ValidationError({"file": str(refusal)}) from refusal
            return uploads.keep(file.name, file.read())
        ticket = self.cleaned_data.get("ticket", "")
        if upload := uploads.find(ticket):
            return upload
        gone = _("That file was imported already, or has waited over an hour. Choose it again.")
        raise ValidationError({"file": gone if ticket else _("Choose a file.")})
