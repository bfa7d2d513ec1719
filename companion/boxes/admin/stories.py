from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from companion.boxes.admin.checks import check_room_for_one_more, gaps_left_without
from companion.boxes.admin.in_a_box import InAPartAdmin, NotBorrowed, row_id
from companion.boxes.files import columns
from companion.boxes.models import Box, Deck, Part, Story
from companion.contents.admin.base import ContentsForm, as_in_a_file


def _next_number(box: Box) -> int:
    return min(
        set(columns.STORIES) - {story.number for story in box.stories.all()}, default=columns.STORIES[-1] + 1
    )


class StoryForm(ContentsForm):
    fixed_fields = ("number",)
    forget = forms.BooleanField(label=gettext_lazy("Forget the cards learned from campaigns"), required=False)

    class Meta:
        help_texts = {"first_card": gettext_lazy("The number on its back. The card is listed for you.")}

    def clean_first_card(self) -> str:
        return as_in_a_file(self.cleaned_data["first_card"], columns.card)

    def clean_part(self) -> Part:
        part: Part = self.cleaned_data["part"]
        if self.instance.pk and part.box_id != self.instance.box_id:
            raise ValidationError(_("A story cannot move to another box."))
        self.instance.box = part.box
        return part

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        part, number = self.cleaned_data["part"], self.cleaned_data["number"]
        expected = _next_number(part.box)
        if not self.instance.pk and number != expected:
            message = _("Stories are numbered without a gap or a repeat. The next one is %(number)d.")
            self.add_error("number", message % {"number": expected})
        if not part.cards.filter(deck=Deck.MAIN, number=self.cleaned_data["first_card"]).exists():
            check_room_for_one_more(part, Deck.MAIN)


@admin.register(Story)
class StoryAdmin(InAPartAdmin):
    form = StoryForm
    box_filter = "box__id__exact"
    list_display = ["__str__", "title", "part_number", "first_card", "learned"]
    list_filter = [("box", NotBorrowed)]
    list_select_related = ["box", "part"]
    search_fields = ["title", "first_card", "box__name"]
    ordering = ["box", "number"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Story]:
        stories = super().get_queryset(request).filter(box__is_borrowed=False)
        return stories.annotate(learned=Count("learned_cards"))  # type: ignore[no-any-return]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial = super().get_changeform_initial_data(request)
        part = Part.objects.filter(pk=row_id(initial.get("part")) or 0).first()
        return initial | {"number": _next_number(part.box)} if part else initial

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fields = ["part", "number", "first_card", "title"]
        return [*fields, "forget"] if obj and obj.learned else fields

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "box__id__exact"

    @admin.display(description=gettext_lazy("part"), ordering="part__number")
    def part_number(self, story: Story) -> int:
        return story.part.number

    @admin.display(description=gettext_lazy("learned cards"))
    def learned(self, story: Any) -> Any:
        return story.learned

    def save_model(self, request: HttpRequest, obj: Story, form: StoryForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        obj.part.cards.get_or_create(deck=Deck.MAIN, number=obj.first_card)
        if form.cleaned_data["forget"]:
            obj.learned_cards.all().delete()

    def reasons_to_keep(self, rows: Sequence[Story]) -> list[str]:
        (story,) = rows
        return gaps_left_without(story.box, {story.number})
