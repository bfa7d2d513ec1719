"""The lending page, and its file."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from companion.boxes.sealed import CONTENT_TYPE, ENDING, seal
from companion.campaigns.lending.counts import count
from companion.campaigns.lending.file import as_whole, lent_by
from companion.campaigns.lending.insert import insert_url
from companion.campaigns.models import Campaign
from companion.campaigns.views.looking_back import campaign_or_404
from companion.spreadsheets import FileRefusal
from companion.tables.notices import Notice, Refused
from companion.tables.scene import Scene
from companion.tables.views.pages import Page, render_page


@require_safe
@never_cache
def lending_page(request: HttpRequest, key: str) -> HttpResponse:
    return _page(request, campaign_or_404(key))


@require_safe
@never_cache
def lent_file(request: HttpRequest, key: str) -> HttpResponse:
    campaign = campaign_or_404(key)
    lent = lent_by(campaign.table, with_scores=request.GET.get("scores") == "yes")
    try:
        content = seal(as_whole(lent))
    except FileRefusal as refusal:
        notice = Notice(_("The owner must mend this box in the admin first"), str(refusal))
        return _page(request, campaign, notice, Refused.status)
    # Not the campaign's name, which may be its players'.
    stem = slugify(lent.name, allow_unicode=True) or "box"
    disposition = content_disposition_header(True, f"{stem}-lent.{ENDING}")
    return HttpResponse(content, CONTENT_TYPE, headers={"Content-Disposition": disposition})


def _page(
    request: HttpRequest, campaign: Campaign, notice: Notice | None = None, status: int = 200
) -> HttpResponse:
    lent = lent_by(campaign.table, with_scores=True)
    counts = count(lent)
    context = {
        "campaign": campaign,
        "counts": counts,
        "insert_url": insert_url(lent.name, {}),
        "insert_with_scores_url": insert_url(lent.name, counts.scores),
    }
    page = Page("campaigns/lending/page.html", "lend/", context)
    return render_page(request, Scene.at(campaign.table), page, notice, status)
