from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import ngettext

from companion.boxes.admin.tools import box_tool_route, checking, copying, exporting, importing
from companion.boxes.models import Box
from companion.boxes.overview import overview
from companion.boxes.pictures import urls as pictures
from companion.boxes.printing import urls as printing
from companion.boxes.workshop import urls as workshop
from companion.contents.admin.naming import NamedAdmin, NamingForm


@admin.register(Box)
class BoxAdmin(NamedAdmin):
    form = NamingForm
    list_display = ["name", "slug", "on_screen", "envelopes"]
    list_filter = ["on_screen"]
    search_fields = ["name", "slug"]
    fields = ["name", "slug", "envelopes", "on_screen"]
    change_form_template = "boxes/box_form.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Box]:
        """A borrowed box belongs to the players who opened it."""
        return super().get_queryset(request).filter(is_borrowed=False)

    def get_urls(self) -> list[URLPattern]:
        return [
            box_tool_route("import/", importing.import_file, "boxes_box_import"),
            box_tool_route("template.<slug:ending>", exporting.template, "boxes_box_template"),
            box_tool_route("<int:box_id>/export/", exporting.export, "boxes_box_export"),
            box_tool_route("<int:box_id>/check/", checking.check, "boxes_box_check"),
            box_tool_route("<int:box_id>/copy/", copying.copy, "boxes_box_copy"),
            *workshop.ROUTES,
            *pictures.ROUTES,
            *printing.ROUTES,
            *super().get_urls(),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if box := context["original"]:
            context["overview"] = overview(box)
        return super().render_change_form(request, context, *args, **kwargs)

    def reasons_to_keep(self, rows: Sequence[Box]) -> list[str]:
        counts = {box: box.campaigns.filter(is_trial=False).count() for box in rows}
        return [
            ngettext(
                "%(count)d campaign is played with “%(box)s”, and needs it. Delete the campaign first.",
                "%(count)d campaigns are played with “%(box)s”, and need it. Delete the campaigns first.",
                count,
            )
            % {"count": count, "box": box}
            for box, count in counts.items()
            if count
        ]
