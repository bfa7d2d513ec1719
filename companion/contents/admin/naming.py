from django import forms
from django.utils.translation import gettext_lazy as _


class NamingForm(forms.ModelForm):  # type: ignore[type-arg]
    """Names a new box or pack. A subclass gives the model."""

    class Meta:
        fields = ["name", "slug"]
        help_texts = {"slug": _("For commands and file names: letters, digits and hyphens.")}
