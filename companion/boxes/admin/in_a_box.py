"""What the admins of parts, stories and cards share: they keep to the box that is being looked at."""

import re
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse

from companion.boxes.models import Part
from companion.boxes.overview import AS_A_STEP
from companion.contents.admin.base import ContentsAdmin
from companion.contents.admin.spoilers import filters_behind


class NotBorrowed(admin.RelatedFieldListFilter):
    """A list's filter by box or by part. A borrowed box is its players' own."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        lookup = "box__is_borrowed" if field.related_model is Part else "is_borrowed"
        return list(field.get_choices(include_blank=False, limit_choices_to={lookup: False}))


class InABoxAdmin(ContentsAdmin):
    """A form that was opened as a box's next step leads back to the box, which names the step after."""

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> HttpResponseRedirect:
        return _to_its_box(request, obj) or super().response_post_save_add(request, obj)

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> HttpResponseRedirect:
        return _to_its_box(request, obj) or super().response_post_save_change(request, obj)


def _to_its_box(request: HttpRequest, row: Any) -> HttpResponseRedirect | None:
    if AS_A_STEP not in request.GET:
        return None
    return HttpResponseRedirect(reverse("admin:boxes_box_change", args=[getattr(row, "part", row).box_id]))


class InAPartAdmin(InABoxAdmin):
    box_filter: str
    filters_that_fill = {"part": "part__id__exact"}

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial = super().get_changeform_initial_data(request)
        if "part" not in initial and self._box_id(request) and (first := self._parts(request).first()):
            initial["part"] = first.pk
        return initial

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_foreignkey(db_field, request, queryset=self._parts(request), **kwargs)

    def _parts(self, request: HttpRequest) -> QuerySet[Part]:
        parts, box_id = (
            Part.objects.filter(box__is_borrowed=False).select_related("box"),
            self._box_id(request),
        )
        return parts.filter(box=box_id) if box_id else parts

    def _box_id(self, request: HttpRequest) -> int | None:
        return row_id(filters_behind(request).get(self.box_filter))


def row_id(given: object) -> int | None:
    """From an address, which may hold anything."""
    return int(str(given)) if re.fullmatch("[0-9]{1,9}", str(given)) else None
