"""Which file goes into which box."""

from django import forms
from django.utils.translation import gettext_lazy as _

from companion.boxes.files.columns import PARTS
from companion.boxes.models import Box
from companion.contents.admin.upload_form import UploadForm
from companion.contents.slugs import SLUG_STEM_LENGTH

__all__ = ["SLUG_STEM_LENGTH", "ImportForm"]


class ImportForm(UploadForm):
    model = Box
    no_destination = _("Name the new box, or choose a box to add to.")

    box = forms.ModelChoiceField(
        Box.objects, label=_("Add it to"), empty_label=_("A new box"), required=False
    )
    name = forms.CharField(label=_("Name, for a new box"), max_length=100, required=False)
    part = forms.IntegerField(
        label=_("Part, for a file that names none"), min_value=PARTS[0], max_value=PARTS[-1], required=False
    )

    @property
    def chosen_box(self) -> Box | None:
        return self.cleaned_data.get("box")
