"""Beginning a campaign."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from companion import transactions
from companion.boxes.models import Box
from companion.campaigns.cards import box_for_rules
from companion.campaigns.forms import NewCampaignForm
from companion.campaigns.game import ASYLUM
from companion.campaigns.listing import boxes_on_offer
from companion.campaigns.models import Campaign
from companion.campaigns.rules.cards.ways_of_play import Way, other_ways
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.decide import open_campaign
from companion.campaigns.wording import refusals
from companion.tables import browsers
from companion.tables.forms import cleaned
from companion.tables.models import Table
from companion.tables.notices import Refused
from companion.tables.playing import open_table
from companion.tables.views.refusing import opens_tables


@require_POST
@opens_tables
def new_campaign(request: HttpRequest) -> HttpResponse:
    try:
        table = begin_campaign(**cleaned(NewCampaignForm, request.POST), way=request.POST.get("way", ""))
    except Refused as refused:
        context = {"notice": refused.notice, "boxes": boxes_on_offer(), "sent": request.POST}
        return render(request, "campaigns/new.html", context, status=refused.status)
    browsers.bookmark(request, table)
    return browsers.recognise(request, redirect(table))


def begin_campaign(box: Box, name: str = "", first_story: int | None = None, way: str = "") -> Table:
    """`way` is how it is played, if not as the box says."""
    if way == Way.ON_SCREEN and box.on_screen:
        way = ""
    if way and way not in other_ways(box_for_rules(box)):
        raise Refused(_("This box cannot be played that way"), _("That takes a text on every card."))
    try:
        opened = open_campaign(first_story, box_for_rules(box))
    except Refusal as refusal:
        raise refusals.in_words(refusal) from refusal
    with transactions.writing():
        table = open_table(ASYLUM, name, [opened])
        Campaign.objects.create(table=table, box=box, first_story=opened.first_story, way_of_play=way)
    return table
