"""The case file, the discharge papers, the sheets to print, and the players' names."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from companion import transactions
from companion.campaigns.looking_back.papers import papers
from companion.campaigns.looking_back.summary import summary
from companion.campaigns.models import Campaign
from companion.campaigns.players import PlayersForm
from companion.campaigns.rules.sheet.remarks import is_discharged
from companion.campaigns.rules.sheet.totals import totals
from companion.campaigns.rules.view import CampaignView
from companion.content_policy import showing_painted_pictures
from companion.tables import joining
from companion.tables.forms import cleaned
from companion.tables.notices import Notice, Refused
from companion.tables.scene import Scene
from companion.tables.views.pages import Page, leave_good_news, leave_notice, render_page


def campaign_or_404(key: str) -> Campaign:
    return get_object_or_404(Campaign.objects.select_related("table", "box"), table__key=key)


def view_of(scene: Scene) -> CampaignView:
    view: CampaignView = scene.context(viewer="")["view"]
    return view


@require_safe
@never_cache
def campaign_page(request: HttpRequest, key: str) -> HttpResponse:
    return _campaign_page(request, campaign_or_404(key))


@require_safe
@never_cache
def papers_page(request: HttpRequest, key: str) -> HttpResponse:
    campaign = campaign_or_404(key)
    scene = Scene.at(campaign.table)
    view = view_of(scene)
    if not is_discharged(view):
        detail = _("The discharge papers come after the last story of a part.")
        leave_notice(request, Notice(_("The doctor has not signed them yet"), detail))
        return redirect("asylum:campaign", key)
    page = Page("campaigns/papers/page.html", context={"papers": papers(campaign, view)})
    return showing_painted_pictures(render_page(request, scene, page))


@require_safe
def keyless_papers_page(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/papers/keyless.html")


@require_POST
@never_cache
def name_players(request: HttpRequest, key: str) -> HttpResponse:
    campaign = campaign_or_404(key)
    try:
        players = cleaned(PlayersForm, request.POST)["players"]
    except Refused as refused:
        return _campaign_page(request, campaign, refused.notice, refused.status)
    with transactions.writing():
        Campaign.objects.filter(pk=campaign.pk).update(players=players)
    leave_good_news(request, _("The names are saved"), ", ".join(players))
    return redirect("asylum:campaign", key)


@require_safe
@never_cache
def print_page(request: HttpRequest, key: str, number: int | None = None) -> HttpResponse:
    """The whole campaign's time sheet, or that of one story."""
    campaign = campaign_or_404(key)
    scene = Scene.at(campaign.table)
    if number is not None and scene.history.state.sheet(number) is None:
        return redirect("asylum:print", key)
    link = joining.link_for_phones(request, campaign.table.get_absolute_url())
    context = {
        "campaign": campaign,
        "number": number,
        "totals": totals(view_of(scene).stories),
        "link": link,
    }
    template = "campaign" if number is None else "story"
    return render_page(request, scene, Page(f"campaigns/print/{template}.html", context=context))


def _campaign_page(
    request: HttpRequest, campaign: Campaign, notice: Notice | None = None, status: int = 200
) -> HttpResponse:
    scene = Scene.at(campaign.table)
    view = view_of(scene)
    context = {
        "campaign": campaign,
        "totals": totals(view.stories),
        "summary": summary(campaign, view),
        "typed_players": request.POST.get("players", ", ".join(campaign.players)),
    }
    page = Page("campaigns/campaign/page.html", "campaign/", context)
    return render_page(request, scene, page, notice, status)
