"""A campaign's files: its results, saving it, and opening a saved one."""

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

from companion.campaigns.looking_back.results import results_csv
from companion.campaigns.models import Campaign
from companion.campaigns.saving import open_file, save_file
from companion.campaigns.views.looking_back import campaign_or_404, view_of
from companion.spreadsheets import FileFormat
from companion.tables import browsers, transfer
from companion.tables.notices import NotSaved, Refused
from companion.tables.scene import Scene
from companion.tables.views.pages import leave_good_news
from companion.tables.views.refusing import opens_tables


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
    if request.method != "POST":
        return render(request, "campaigns/saved/page.html")
    try:
        campaign = _open_upload(request)
    except Refused as refused:
        return render(request, "campaigns/saved/page.html", {"notice": refused.notice}, status=refused.status)
    browsers.bookmark(request, campaign.table)
    detail = "" if settings.IS_OFFLINE_EDITION else _("It has a new link: invite your group again.")
    leave_good_news(request, _("The campaign is open"), detail)
    return browsers.recognise(request, redirect("asylum:campaign", campaign.table.key))


def _open_upload(request: HttpRequest) -> Campaign:
    uploads = request.FILES.getlist("file")
    if not uploads:
        raise Refused(_("No file was chosen"), _("Choose a file that this app saved."))
    try:
        # One byte past the limit is enough to know that it is too large.
        return open_file(uploads[0].read(transfer.MOST_BYTES + 1))
    except OperationalError as error:
        raise NotSaved from error


def _download(campaign: Campaign, content: bytes, ending: str, content_type: str) -> HttpResponse:
    stem = slugify(campaign.title, allow_unicode=True) or "campaign"
    disposition = content_disposition_header(True, f"{stem}-{timezone.now():%Y-%m-%d}.{ending}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
