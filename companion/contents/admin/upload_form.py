"""Which file goes where: into a box or pack that exists, or into a new one with a name."""

from typing import IO, TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from companion.contents.admin import uploads
from companion.contents.slugs import free_slug
from companion.own_files import OwnFile, own_file
from companion.spreadsheets import FileRefusal
from companion.spreadsheets.limits import MAX_BYTES, check_size

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class UploadForm(forms.Form):
    """Once a file has been sent, `ticket` stands for it.

    A subclass adds two fields: `name`, and a choice of `model` that is called as the model is.
    """

    model: type[Model]
    no_destination: "StrOrPromise"

    file = forms.FileField(
        label=_("CSV or XLSX file"), help_text=_("A JSON fixture works too."), required=False
    )
    ticket = forms.CharField(required=False, widget=forms.HiddenInput)

    upload: uploads.Upload | None = None

    @classmethod
    def choice_field(cls) -> str:
        return str(cls.model._meta.model_name)

    def clean(self) -> None:
        if "file" not in self.errors:
            self.upload = self._upload()
        is_readable = self.errors.keys().isdisjoint({self.choice_field(), "name"})
        if is_readable and not (self.chosen or self.cleaned_data["name"]):
            self.name_the_destination()

    def name_the_destination(self) -> None:
        """None was chosen, and no name was typed."""
        self.add_error("name", self.no_destination)

    def read(self, file: IO[bytes]) -> bytes:
        """Raises FileRefusal if it is too large."""
        data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES and (kind := own_file(data)) is OwnFile.SEALED_BOX:
            raise FileRefusal(kind.directions)
        check_size(len(data))
        return data

    @property
    def chosen(self) -> Any:
        return self.cleaned_data.get(self.choice_field())

    def destination(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in UploadForm.base_fields]

    def slug(self) -> str:
        return str(self.chosen.slug) if self.chosen else free_slug(self.model, self.cleaned_data["name"])

    def _upload(self) -> uploads.Upload:
        if file := self.cleaned_data["file"]:
            try:
                return uploads.keep(file.name, self.read(file))
            except FileRefusal as refusal:
                raise ValidationError({"file": str(refusal)}) from refusal
        ticket = self.cleaned_data.get("ticket", "")
        if upload := uploads.find(ticket):
            return upload
        gone = _("That file was imported already, or has waited over an hour. Choose it again.")
        raise ValidationError({"file": gone if ticket else _("Choose a file.")})
