"""A card's form, which stores what a box file would."""

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from companion.boxes.admin.checks import check_room_for_one_more
from companion.boxes.files import columns
from companion.boxes.models import Card, Deck
from companion.contents.admin.base import ContentsForm, as_in_a_file

BACK_FIELDS = ("part", "deck", "number")


class CardForm(ContentsForm):
    class Meta:
        widgets = {
            "number": forms.TextInput({"inputmode": "numeric"}),
            **dict.fromkeys(["hint1", "hint2", "solution"], forms.Textarea({"rows": 2})),
        }
        help_texts = {
            "symbol": gettext_lazy("Your own name for it, or “none” for a card without one."),
            "next": gettext_lazy("A story card’s next card, a puzzle’s answers or a choice’s options."),
            "text": gettext_lazy("Only for a box played on screen."),
        }

    def clean_number(self) -> str:
        return as_in_a_file(self.cleaned_data["number"], columns.card)

    def clean(self) -> None:
        super().clean()
        self._read_face()
        if self.errors.keys().isdisjoint(BACK_FIELDS):
            self._take_up_a_bare_back()
            self._check_place()
            self._check_picture()

    def _take_up_a_bare_back(self) -> None:
        """A story lists its first card, and so does typing the backs. Adding that card gives it its face."""
        if self.instance.pk is not None:
            return
        back = {name: self.cleaned_data[name] for name in BACK_FIELDS}
        if not (listed := Card.objects.filter(**back).first()):
            return
        if any(getattr(listed, name) for name in columns.FACE_COLUMNS):
            url = reverse("admin:boxes_card_change", args=[listed.pk])
            message = _("Card %(card)s has a face already, so nothing was saved.") % {"card": listed}
            raise ValidationError(
                {"number": format_html('{} <a href="{}">{}</a>', message, url, _("Open it"))}
            )
        self.instance = listed

    def _read_face(self) -> None:
        for name, read in columns.FACE_READERS.items():
            if typed := self.cleaned_data.get(name):
                try:
                    self.cleaned_data[name] = as_in_a_file(typed, read)
                except ValidationError as error:
                    self.add_error(name, error)

    def _check_picture(self) -> None:
        """The part may be another box's."""
        part, name = self.cleaned_data["part"], self.cleaned_data.get("picture", self.instance.picture)
        stays = self.instance.pk and self.instance.part.box_id == part.box_id
        if name and not stays and not part.box.pictures.filter(name=name).exists():
            self.add_error(
                "part", _("That part’s box does not have this card’s picture. Add it there first.")
            )

    def _check_place(self) -> None:
        card, typed = self.instance, self.cleaned_data
        is_new = card.pk is None
        changed = {name for name in BACK_FIELDS if is_new or typed[name] != getattr(card, name)}
        if not is_new and changed and (reasons := stories_begun_by(card)):
            raise ValidationError(reasons)
        if changed & {"part", "deck"}:
            check_room_for_one_more(typed["part"], typed["deck"])


def stories_begun_by(card: Card) -> list[str]:
    stories = card.part.stories.filter(first_card=card.number) if card.deck == Deck.MAIN else []
    message = _("Card %(card)s begins story %(story)d. Give that story another first card before this.")
    return [message % {"card": card.number, "story": story.number} for story in stories]
