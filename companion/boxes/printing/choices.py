"""What to print, and on what."""

from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from companion.boxes.printing.kit import Kit, KitPart

PIECES = {
    "guide": _("Instructions"),
    "time": _("Time sheet"),
    "cards": _("Cards"),
    "booklets": _("Hint booklets"),
    "envelopes": _("Envelopes"),
    "plans": _("Floor plans"),
}
SPOIL_NOTHING = {"guide", "time"}


class ChoicesForm(forms.Form):
    paper = forms.ChoiceField(
        label=_("Paper"), choices={"a4": "A4", "letter": "US Letter"}, initial="a4", widget=forms.RadioSelect
    )
    layout = forms.ChoiceField(
        label=_("Layout"),
        choices={"two-sided": _("Two-sided"), "folded": _("One-sided, folded")},
        initial="two-sided",
        widget=forms.RadioSelect,
        help_text=_("Folded cards suit any printer and do not show through, but take twice the paper."),
    )
    size = forms.ChoiceField(
        label=_("Card size"),
        choices={"": _("To suit the texts"), "small": _("Small"), "medium": _("Medium"), "large": _("Large")},
        initial="",
        required=False,
        widget=forms.RadioSelect,
    )
    pieces = forms.MultipleChoiceField(
        label=_("What to print"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one thing to print.")},
    )
    part = forms.ChoiceField(label=_("Parts"), initial="", required=False, widget=forms.RadioSelect)

    def __init__(self, kit: Kit, data: QueryDict | None) -> None:
        offered = _on_offer(kit)
        super().__init__(data, initial={"pieces": offered}, label_suffix="")
        self.kit = kit
        self._offer("pieces", {name: str(PIECES[name]) for name in offered})
        parts = {str(it.number): gettext("Part %(number)s") % {"number": it.number} for it in kit.parts}
        self._offer("part", {"": gettext("All parts"), **parts})
        if len(parts) < 2:
            self.fields["part"].widget = forms.HiddenInput()
        if not kit.has_texts:
            del self.fields["size"]
            self.fields["layout"].widget = forms.HiddenInput()
            self.fields["layout"].initial = "folded"
            self.fields["pieces"].widget = forms.MultipleHiddenInput()

    @property
    def asks_for_faces(self) -> bool:
        return not SPOIL_NOTHING.issuperset(self.cleaned_data["pieces"])

    @property
    def chosen_parts(self) -> list[KitPart]:
        return [part for part in self.kit.parts if self.cleaned_data["part"] in ("", str(part.number))]

    def _offer(self, name: str, choices: dict[str, str]) -> None:
        cast("forms.ChoiceField", self.fields[name]).choices = list(choices.items())


def _on_offer(kit: Kit) -> list[str]:
    has = {
        "guide": kit.has_texts,
        "time": True,
        "cards": kit.has_texts,
        "booklets": kit.has_booklets,
        "envelopes": kit.has_envelopes,
        "plans": kit.has_floor_plans,
    }
    return [name for name in PIECES if has[name]]
