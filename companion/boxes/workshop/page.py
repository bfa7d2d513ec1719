"""The workshop's page, and the parts of it that an edit changes."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from companion.boxes.models import Story
from companion.boxes.story_map import story_map
from companion.boxes.workshop.access import asked, shows_faces
from companion.boxes.workshop.numbers import is_made_up_here
from companion.boxes.workshop.panels import panel_for
from companion.boxes.workshop.places import Place, TheBox, place_named, query_for


@require_safe
@shows_faces
def workshop(request: HttpRequest, story: Story) -> HttpResponse:
    place = place_named(story, request.GET)
    context = _bench(request, story, place)
    if "HX-Request" in request.headers:
        response = render(request, "workshop/bench.html", context)
    else:
        context |= _around(request, story, place)
        context["opens_panel"] = not request.GET.keys().isdisjoint({"card", "envelope", "box"})
        context["told"] = [each for each in messages.get_messages(request) if each.level >= messages.WARNING]
        response = render(request, "workshop/page.html", context)
    patch_vary_headers(response, ["HX-Request"])
    return response


def changed_parts(request: HttpRequest, story: Story, place: Place) -> str:
    """The heading, the map and the panel."""
    context = _bench(request, story, place) | _around(request, story, place)
    return render_to_string("workshop/changed.html", context, request)


def _bench(request: HttpRequest, story: Story, place: Place) -> dict[str, Any]:
    query, panel = query_for(place) | asked(request), panel_for(story, place)
    in_hand = query | ({"row": panel["card"].pk} if "draft" in panel else {})
    return {
        "story": story,
        "box": story.box,
        "is_made_up": is_made_up_here(story.box),
        "asked": f"?{urlencode(asked(request))}".rstrip("?"),
        "workshop_url": reverse("admin:boxes_workshop", args=[story.pk]),
        "address": reverse("admin:boxes_workshop", args=[story.pk], query=query),
        "save_url": reverse("admin:boxes_workshop_save", args=[story.pk], query=in_hand),
        "act_url": reverse("admin:boxes_workshop_act", args=[story.pk], query=in_hand),
        **panel,
    }


def _around(request: HttpRequest, story: Story, place: Place) -> dict[str, Any]:
    selected = None if isinstance(place, TheBox) else place
    return {
        "map": story_map(story, selected=selected, query=urlencode(asked(request))),
        "story_count": story.box.stories.count(),
    }
