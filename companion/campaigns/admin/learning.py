from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from companion.campaigns.learning import backs_lessons_of, copy_backs, learn_from, lessons_of
from companion.campaigns.models import Campaign
from companion.contents.admin import spoilers
from companion.contents.admin.pages import admin_page


@require_http_methods(["GET", "HEAD", "POST"])
def learn(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = get_object_or_404(Campaign, pk=campaign_id, is_trial=False)
    if request.method == "POST":
        _learn(request, campaign)
        return redirect("admin:index")
    lessons, decks = lessons_of(campaign), backs_lessons_of(campaign)
    return admin_page(
        request,
        "admin/campaigns/learn.html",
        _("Learn from a campaign"),
        subtitle=f"{campaign} · {campaign.box}" if campaign.table.name else str(campaign),
        lessons=lessons,
        new_cards=sum(len(lesson.new) for lesson in lessons),
        decks=decks,
        new_backs=sum(len(deck.to_copy) for deck in decks),
        spoilers=spoilers.asked_for(request),
    )


def _learn(request: HttpRequest, campaign: Campaign) -> None:
    with transaction.atomic():
        backs, count = copy_backs(campaign), learn_from(campaign)
    if count or not backs:
        message = ngettext("“%(box)s” learned %(count)d card.", "“%(box)s” learned %(count)d cards.", count)
        messages.success(request, message % {"box": campaign.box, "count": count})
    if backs:
        message = _("Backs copied into “%(box)s”: %(count)d.")
        messages.success(request, message % {"box": campaign.box, "count": backs})
