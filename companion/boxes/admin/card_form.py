"""A card's form, which stores what a box file would."""

from django import forms
from django.core.exceptions import ValidationError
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
            self._check_place()

    def _read_face(self) -> None:
        for name, read in columns.FACE_READERS.items():
            if typed := self.cleaned_data.get(name):
                try:
                    self.cleaned_data[name] = as_in_a_file(typed, read)
                except ValidationError as error:
                    self.add_error(name, error)

    def _check_place(self) -> None:
        is_new, changed = self.instance.pk is None, set(self.changed_data)
        if not is_new and changed.intersection(BACK_FIELDS) and (reasons := stories_begun_by(self.instance)):
            raise ValidationError(reasons)
        if is_new or changed & {"part", "deck"}:
            check_room_for_one_more(self.cleaned_data["part"], self.cleaned_data["deck"])


def stories_begun_by(card: Card) -> list[str]:
    stories = card.part.stories.filter(first_card=card.number) if card.deck == Deck.MAIN else []
    message = _("Card %(card)s begins story %(story)d. Give that story another first card before this.")
    return [message % {"card": card.number, "story": story.number} for story in stories]
