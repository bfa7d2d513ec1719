from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from companion.boxes.admin.checks import gaps_left_without
from companion.boxes.admin.in_a_box import InABoxAdmin, NotBorrowed, row_id
from companion.boxes.admin.tools import backs, box_tool_route
from companion.boxes.authorship import is_author
from companion.boxes.files import columns
from companion.boxes.models import Box, Deck, Part
from companion.boxes.pictures.choosing import offer_pictures
from companion.contents.admin import spoilers
from companion.contents.admin.base import ContentsForm, as_in_a_file


class PartForm(ContentsForm):
    fixed_fields = ("box", "number")

    class Meta:
        help_texts = {
            "main_size": gettext_lazy("Once this many are listed, any other code is an error at once."),
            "supplementary_size": gettext_lazy(
                "Write 0 if there is none. Leave it empty if you do not know."
            ),
        }

    def clean_number(self) -> int:
        return as_in_a_file(self.cleaned_data["number"], columns.part)

    def clean_main_size(self) -> int | None:
        return self._size(Deck.MAIN, self.cleaned_data["main_size"])

    def clean_supplementary_size(self) -> int | None:
        return self._size(Deck.SUPPLEMENTARY, self.cleaned_data["supplementary_size"])

    def _size(self, deck: Deck, size: int | None) -> int | None:
        if size is None:
            return None
        listed = self.instance.cards.filter(deck=deck).count() if self.instance.pk else 0
        if size < listed:
            raise ValidationError(_("That is fewer than the %(count)d already listed.") % {"count": listed})
        return as_in_a_file(size, columns.deck_size)


@admin.register(Part)
class PartAdmin(InABoxAdmin):
    form = PartForm
    change_form_template = "boxes/part_form.html"
    list_display = ["__str__", "main_deck", "supplementary_deck"]
    list_filter = [("box", NotBorrowed)]
    list_select_related = ["box"]
    search_fields = ["box__name", "box__slug"]
    filters_that_fill = {"box": "box__id__exact"}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Part]:
        return super().get_queryset(request).filter(box__is_borrowed=False)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        boxes = Box.objects.filter(is_borrowed=False)
        return super().formfield_for_foreignkey(db_field, request, queryset=boxes, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        sizes = [] if obj and obj.box.sizes_follow_cards else ["main_size", "supplementary_size"]
        return ["box", "number", *sizes, *(["floor_plan"] if obj and _shows_faces(request, obj.box) else [])]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        if obj:
            offer_pictures(form, "floor_plan", obj.box, obj.floor_plan)
        return form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if part := context["original"]:
            context |= {
                "spoilers": _shows_faces(request, part.box),
                "is_author": is_author(request, part.box),
            }
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=gettext_lazy("cards in the main deck"), ordering="main_size")
    def main_deck(self, part: Part) -> int | None:
        return _size_in_play(part, Deck.MAIN)

    @admin.display(description=gettext_lazy("cards in the supplementary deck"), ordering="supplementary_size")
    def supplementary_deck(self, part: Part) -> int | None:
        return _size_in_play(part, Deck.SUPPLEMENTARY)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial = super().get_changeform_initial_data(request)
        last = Part.objects.filter(box=row_id(initial.get("box")) or 0).last()
        return initial | {"number": last.number + 1 if last else 1}

    def get_urls(self) -> list[URLPattern]:
        route = box_tool_route("<int:part_id>/backs/<slug:deck>/", backs.type_backs, "boxes_part_backs")
        return [route, *super().get_urls()]

    def reasons_to_keep(self, rows: Sequence[Part]) -> list[str]:
        (part,) = rows
        return gaps_left_without(part.box, {story.number for story in part.stories.all()})


def _shows_faces(request: HttpRequest, box: Box) -> bool:
    """A sent form says itself whether it had the floor plan."""
    return spoilers.in_form(request) or (request.method != "POST" and is_author(request, box))


def _size_in_play(part: Part, deck: Deck) -> int | None:
    return part.cards.filter(deck=deck).count() if part.box.sizes_follow_cards else part.size_of(deck)
