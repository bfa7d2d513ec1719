"""A campaign's files: its results, saving it, and opening a saved one or a box's."""

from typing import IO

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from companion.campaigns.lending.opening import BorrowingForm, is_meant_as_a_box, open_box
from companion.campaigns.looking_back.results import results_csv
from companion.campaigns.models import Campaign
from companion.campaigns.rules.cards.ways_of_play import Way
from companion.campaigns.saving import open_file, save_file
from companion.campaigns.views.looking_back import campaign_or_404, view_of
from companion.spreadsheets import FileFormat
from companion.tables import browsers, transfer
from companion.tables.forms import cleaned
from companion.tables.notices import NotSaved, Refused
from companion.tables.scene import Scene
from companion.tables.views.pages import leave_good_news
from companion.tables.views.refusing import opens_tables

OPENING_PAGE = "campaigns/saved/page.html"


@require_safe
@never_cache
def results(request: HttpRequest, key: str) -> HttpResponse:
    campaign = campaign_or_404(key)
    content = results_csv(campaign, view_of(Scene.at(campaign.table)))
    return _download(campaign, content, "csv", FileFormat.CSV.content_type)


@require_safe
@never_cache
def save(request: HttpRequest, key: str) -> HttpResponse:
    campaign = campaign_or_404(key)
    return _download(campaign, save_file(campaign), "json", "application/json")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@opens_tables
def open_saved(request: HttpRequest) -> HttpResponse:
    context = {"expects_a_box": "box" in request.GET}
    if request.method != "POST":
        return render(request, OPENING_PAGE, context)
    try:
        answer = _open_upload(request)
    except Refused as refused:
        return render(request, OPENING_PAGE, {**context, "notice": refused.notice}, status=refused.status)
    return browsers.recognise(request, answer)


def _open_upload(request: HttpRequest) -> HttpResponse:
    uploads = request.FILES.getlist("file")
    if not uploads:
        raise Refused(_("No file was chosen"), _("Choose a file that this app saved."))
    file = uploads[0]
    try:
        if is_meant_as_a_box(file, file.name or ""):
            return _begin_on_box(request, file)
        return _go_on_with_campaign(request, file)
    except OperationalError as error:
        raise NotSaved from error


def _begin_on_box(request: HttpRequest, file: IO[bytes]) -> HttpResponse:
    is_printed = request.POST.get("way") == Way.PRINTED
    table = open_box(file, is_printed=is_printed, **cleaned(BorrowingForm, request.POST))
    browsers.bookmark(request, table)
    leave_good_news(request, _("The box is open"), _("This campaign is your own."))
    return redirect(table)


def _go_on_with_campaign(request: HttpRequest, file: IO[bytes]) -> HttpResponse:
    # One byte past the limit is enough to know that it is too large.
    table = open_file(file.read(transfer.MOST_BYTES + 1)).table
    browsers.bookmark(request, table)
    detail = "" if settings.IS_OFFLINE_EDITION else _("It has a new link: invite your group again.")
    leave_good_news(request, _("The campaign is open"), detail)
    return redirect("asylum:campaign", table.key)


def _download(campaign: Campaign, content: bytes, ending: str, content_type: str) -> HttpResponse:
    stem = slugify(campaign.title, allow_unicode=True) or "campaign"
    disposition = content_disposition_header(True, f"{stem}-{timezone.now():%Y-%m-%d}.{ending}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
