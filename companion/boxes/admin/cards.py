"""Cards. Until faces are asked for, no column, filter, search or field touches them."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from companion.boxes.admin.card_form import BACK_FIELDS, CardForm, stories_begun_by
from companion.boxes.admin.in_a_box import InAPartAdmin, NotBorrowed, row_id
from companion.boxes.authorship import ask_for_faces, is_author
from companion.boxes.files import FACE_COLUMNS
from companion.boxes.models import Box, Card
from companion.boxes.pictures.choosing import offer_pictures
from companion.contents.admin import spoilers
from companion.contents.admin.faces import CardList, HiddenFacesAdmin

__all__ = ["BACK_LOOKUPS", "CardAdmin", "CardList"]

BACK_LOOKUPS = {"part__box__id__exact", "part__id__exact", "deck__exact"}


@admin.register(Card)
class CardAdmin(InAPartAdmin, HiddenFacesAdmin):
    form = CardForm
    actions = ["delete_selected"]
    list_select_related = ["part__box"]
    list_per_page = 200
    back_lookups = BACK_LOOKUPS
    box_filter = "part__box__id__exact"
    filters_that_fill = {"part": "part__id__exact", "deck": "deck__exact"}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Card]:
        return super().get_queryset(request).filter(part__box__is_borrowed=False)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if is_own := is_author(request, _box_filtered_by(request.GET)):
            ask_for_faces(request)
        return _telling(super().changelist_view(request, extra_context), is_author=is_own)

    def changeform_view(
        self, request: HttpRequest, object_id: Any = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if is_own := is_author(request, _box_of_form(request, row_id(object_id))):
            ask_for_faces(request)
        return _telling(super().changeform_view(request, object_id, *args, **kwargs), is_author=is_own)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        offer_pictures(form, "picture", _box_of_form(request, obj and obj.pk), obj.picture if obj else "")
        return form

    def get_list_display(self, request: HttpRequest) -> Any:
        faces = ["kind", "symbol", "next", "replace", "envelope"] if spoilers.asked_for(request) else []
        return ["number", "part", "deck", *faces]

    def get_list_filter(self, request: HttpRequest) -> Any:
        faces = ["kind", "symbol"] if spoilers.asked_for(request) else []
        return [("part__box", NotBorrowed), ("part", NotBorrowed), "deck", *faces]

    def get_search_fields(self, request: HttpRequest) -> Any:
        return ["number", *(FACE_COLUMNS if spoilers.asked_for(request) else [])]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """A new card has no face to give away, but the list of its box's pictures has."""
        if spoilers.in_form(request) and (obj or _box_of_form(request, None)):
            return [*BACK_FIELDS, *FACE_COLUMNS]
        return [*BACK_FIELDS, *(name for name in FACE_COLUMNS if obj is None and name != "picture")]

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """The history names no field of the face: "Changed Hint 1" would mark the card as a puzzle."""
        if add or set(form.changed_data).isdisjoint(FACE_COLUMNS):
            return super().construct_change_message(request, form, formsets, add)
        return str(_("Changed the face."))

    def reasons_to_keep(self, rows: Iterable[Card]) -> list[str]:
        return [reason for card in rows for reason in stories_begun_by(card)]


def _box_filtered_by(filters: QueryDict) -> Box | None:
    """A filter that is given twice lists the cards of both."""
    for name, lookup in (("part__box__id__exact", "pk"), ("part__id__exact", "parts")):
        if len(given := filters.getlist(name)) == 1:
            return Box.objects.filter(**{lookup: row_id(given[0]) or 0}).first()
    return None


def _box_of_form(request: HttpRequest, card_id: int | None) -> Box | None:
    if card_id:
        return Box.objects.filter(parts__cards=card_id).first()
    part_id = row_id(request.GET.get("part") or request.POST.get("part")) or 0
    return _box_filtered_by(spoilers.filters_behind(request)) or Box.objects.filter(parts=part_id).first()


def _telling(response: HttpResponse, **context: Any) -> HttpResponse:
    if isinstance(response, TemplateResponse):
        response.context_data = {**(response.context_data or {}), **context}
    return response
