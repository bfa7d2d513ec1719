"""From the workshop into a trial, and back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from companion.boxes.models import Deck, Story
from companion.campaigns.models import Campaign
from companion.campaigns.trials.beginning import begin_trial
from companion.tables import log
from companion.tables.notices import Refused


@require_POST
def play_from_here(request: HttpRequest, story_id: int) -> HttpResponse:
    story = get_object_or_404(Story, pk=story_id, box__is_borrowed=False)
    code, deck = request.POST.get("card") or story.first_card, request.POST.get("deck") or Deck.MAIN
    written = {(Deck.MAIN.value, story.first_card), *story.part.cards.values_list("deck", "number")}
    if (deck, code) not in written:
        messages.error(request, _("That card is not written yet, so it cannot be played."))
        return redirect("admin:boxes_workshop", story.pk)
    try:
        return redirect(begin_trial(story, code, supplementary=deck == Deck.SUPPLEMENTARY))
    except Refused as refused:
        messages.error(request, f"{refused.notice.title}. {refused.notice.detail}")
        return redirect("admin:boxes_workshop", story.pk)


@require_safe
def back_to_workshop(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """To the card on the table, which is where an author has just seen something to mend."""
    trial = Campaign.objects.filter(pk=campaign_id, is_trial=True).first()
    sheet = log.history_of(trial.table).state.latest if trial else None
    story = trial.box.stories.filter(number=sheet.story).first() if trial and sheet else None
    if story is None or sheet is None:
        messages.info(request, _("That trial has been thrown away."))
        return redirect("admin:index")
    card = sheet.trail[-1].card
    place = {"card": card.code, "deck": Deck.SUPPLEMENTARY if card.supplementary else Deck.MAIN}
    return redirect(reverse("admin:boxes_workshop", args=[story.pk], query=place))
