"""Importing a box file: choose it, read what it would change, confirm."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from companion.boxes.admin import spoilers
from companion.boxes.admin.pages import admin_page
from companion.boxes.admin.tools import uploads
from companion.boxes.admin.tools.import_form import ImportForm
from companion.boxes.files import FACE_COLUMNS, FileRefusal, ImportReport, import_box
from companion.boxes.files.columns import LAYOUT
from companion.boxes.models import Box
from companion.spreadsheets import Fault

# A fault with no column quotes a heading.
COLUMNS_WITHOUT_SECRETS = {"", *LAYOUT.columns} - set(FACE_COLUMNS)


@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, ImportForm(initial={"box": request.GET.get("box")}))
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid() or form.upload is None:
        return _page(request, form)
    slug, confirmed = form.slug(), "confirm" in request.POST
    try:
        report = import_box(form.upload.data, slug, dry_run=not confirmed, part=form.cleaned_data["part"])
    except FileRefusal as refusal:
        shown = [(fault if spoilers.in_form(request) else _unspoiled(fault)) for fault in refusal.faults]
        return _page(request, form, faults=shown, values_hidden=shown != list(refusal.faults))
    if not confirmed:
        return _page(request, form, report=report)
    uploads.discard(form.upload)
    return _finish(request, form, Box.objects.get(slug=slug), report)


def _finish(request: HttpRequest, form: ImportForm, box: Box, report: ImportReport) -> HttpResponse:
    if report.is_new_box:
        box.name = form.cleaned_data["name"]
        box.save()
    messages.success(request, " ".join([_("The file was imported."), *report.summary()[:2]]))
    return redirect("admin:boxes_box_change", box.pk)


def _unspoiled(fault: Fault) -> Fault:
    """Several words where one belongs are often a hint that has slipped into the wrong column."""
    is_harmless = fault.column in COLUMNS_WITHOUT_SECRETS and len(fault.value.split()) == 1
    return fault if is_harmless or not fault.value else replace(fault, value=_("(hidden)"))


def _page(request: HttpRequest, form: ImportForm, **outcome: Any) -> HttpResponse:
    template = "boxes/import_preview.html" if "report" in outcome else "boxes/import.html"
    return admin_page(
        request, template, _("Import a file"), form=form, spoilers=spoilers.in_form(request), **outcome
    )
