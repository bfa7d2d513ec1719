"""The pages that import and export a pack."""

from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from companion.contents.admin.downloads import download_sheet
from companion.contents.admin.import_view import ImportView
from companion.contents.admin.pages import admin_page
from companion.contents.admin.upload_form import UploadForm
from companion.irongate.packs.exporting import empty_template, export_pack
from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.models import Pack
from companion.irongate.packs.report import ImportReport
from companion.spreadsheets import Fault


class ImportForm(UploadForm):
    model = Pack
    no_destination = gettext_lazy("Name the new pack, or choose a pack to add to.")

    pack = forms.ModelChoiceField(
        Pack.objects, label=gettext_lazy("Add it to"), empty_label=gettext_lazy("A new pack"), required=False
    )
    name = forms.CharField(label=gettext_lazy("Name, for a new pack"), max_length=100, required=False)


class ImportPack(ImportView):
    form_class = ImportForm
    preview_template = "packs/import_preview.html"

    def run_import(self, data: bytes, slug: str, form: UploadForm, *, dry_run: bool) -> ImportReport:
        return import_pack(data, slug, dry_run=dry_run)

    def is_harmless(self, fault: Fault) -> bool:
        return fault.is_harmless


@require_http_methods(["GET", "HEAD", "POST"])
def export(request: HttpRequest, pack_id: int) -> HttpResponse:
    """A file holds every answer, so it takes a button to get one: no link leads to it."""
    pack = get_object_or_404(Pack, pk=pack_id)
    if request.method != "POST":
        return admin_page(request, "packs/export.html", _("Export this pack"), subtitle=pack.name)
    return download_sheet(partial(export_pack, pack.slug), pack.slug, request.POST.get("format", ""))


@require_safe
def template(request: HttpRequest, ending: str) -> HttpResponse:
    return download_sheet(empty_template, "pack-template", ending)
