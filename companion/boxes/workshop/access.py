"""Who sees the workshop. It is all faces, so only a box's author gets it without asking."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from companion.boxes.authorship import may_see_faces
from companion.boxes.models import Story
from companion.contents.admin import spoilers
from companion.contents.admin.pages import admin_page


def load_story(story_id: int) -> Story:
    story = get_object_or_404(
        Story.objects.select_related("box", "part"), pk=story_id, box__is_borrowed=False
    )
    story.part.box = story.box
    return story


def asked(request: HttpRequest) -> dict[str, str]:
    """What an address needs, to lead on from this page without asking again."""
    return {spoilers.PARAMETER: spoilers.SHOW} if spoilers.asked_for(request) else {}


def shows_faces(view: Callable[[HttpRequest, Story], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, story_id: int) -> HttpResponse:
        story = load_story(story_id)
        if may_see_faces(request, story.box):
            return view(request, story)
        if request.method == "POST" or "HX-Request" in request.headers:
            return HttpResponse(status=HTTPStatus.FORBIDDEN)
        return admin_page(request, "workshop/hidden.html", _("Workshop"), subtitle=str(story))

    return guarded
