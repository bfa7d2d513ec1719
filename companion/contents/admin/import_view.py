"""Importing a file into a box or a pack: choose it, read what it would change, confirm."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, Protocol

from django.contrib import messages
from django.contrib.admin.templatetags.admin_urls import admin_urlname
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views import View

from companion.contents.admin import spoilers, uploads
from companion.contents.admin.pages import admin_page
from companion.contents.admin.upload_form import UploadForm
from companion.spreadsheets import Fault, FileRefusal


class Report(Protocol):
    @property
    def notes(self) -> list[str]:
        """What was guessed or left out."""

    def summary(self) -> list[str]:
        """Sentences that spoil nothing. The first two are enough for a message."""


class ImportView(View, ABC):
    form_class: type[UploadForm]
    preview_template: str

    @abstractmethod
    def run_import(self, data: bytes, slug: str, form: UploadForm, *, dry_run: bool) -> Report:
        """Raises FileRefusal if the file is faulty."""

    @abstractmethod
    def is_harmless(self, fault: Fault) -> bool:
        """Whether the faulty cell can be quoted without being asked for."""

    def get(self, request: HttpRequest) -> HttpResponse:
        choice = self.form_class.choice_field()
        return self._page(self.form_class(initial={choice: request.GET.get(choice)}))

    def post(self, request: HttpRequest) -> HttpResponse:
        form = self.form_class(request.POST, request.FILES)
        if not form.is_valid() or form.upload is None:
            return self._page(form)
        slug, confirmed = form.slug(), "confirm" in request.POST
        try:
            report = self.run_import(form.upload.data, slug, form, dry_run=not confirmed)
        except FileRefusal as refusal:
            shown = [self._as_shown(fault) for fault in refusal.faults]
            return self._page(form, faults=shown, values_hidden=shown != list(refusal.faults))
        if not confirmed:
            return self._page(form, report=report)
        uploads.discard(form.upload)
        return self._finish(form, slug, report)

    def _finish(self, form: UploadForm, slug: str, report: Report) -> HttpResponse:
        imported: Any = form.model._default_manager.get(slug=slug)
        if not form.chosen:
            imported.name = form.cleaned_data["name"]
            imported.save()
        messages.success(self.request, " ".join([_("The file was imported."), *report.summary()[:2]]))
        for note in report.notes:
            messages.info(self.request, note)
        return redirect(admin_urlname(form.model._meta, SafeString("change")), imported.pk)

    def _as_shown(self, fault: Fault) -> Fault:
        if spoilers.in_form(self.request) or not fault.value or self.is_harmless(fault):
            return fault
        return replace(fault, value=_("(hidden)"))

    def _page(self, form: UploadForm, **outcome: Any) -> HttpResponse:
        if form.upload:  # a page lingers until it is collected, and needs only the name and the ticket
            form.upload = form.upload._replace(data=b"")
        template = self.preview_template if "report" in outcome else "admin/files/import.html"
        context = {"form": form, "opts": form.model._meta, "spoilers": spoilers.in_form(self.request)}
        return admin_page(self.request, template, _("Import a file"), **context, **outcome)
