"""The requests that change a story: what was typed, and the panel's buttons."""

import json
from dataclasses import asdict
from http import HTTPStatus

from django.core.exceptions import BadRequest, ObjectDoesNotExist, ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from companion import transactions
from companion.boxes.models import Story
from companion.boxes.workshop import actions
from companion.boxes.workshop.access import load_story, shows_faces
from companion.boxes.workshop.fields import NoSuchField
from companion.boxes.workshop.page import changed_parts
from companion.boxes.workshop.places import place_in_hand
from companion.boxes.workshop.saving import Change, save_change

MOST_CHANGES = 50


@require_POST
@shows_faces
def save(request: HttpRequest, story: Story) -> HttpResponse:
    place, changes = place_in_hand(story, request.GET), _read_changes(request.POST.get("changes", ""))
    try:
        with transactions.writing():
            results = [asdict(save_change(story.box, change)) for change in changes]
    except NoSuchField as error:
        raise BadRequest("There is no such field.") from error
    if not all(change.field.startswith("card:") for change in changes):
        story = load_story(story.pk)  # its title, its box's name or its floor plan may be new
    return JsonResponse({"results": results, "html": changed_parts(request, story, place)})


@require_POST
@shows_faces
def act(request: HttpRequest, story: Story) -> HttpResponse:
    place = place_in_hand(story, request.GET)
    try:
        with transactions.writing():
            place = actions.act(story, request.POST) or place
    except ObjectDoesNotExist:
        return _refusal(_("What this belonged to has been deleted or replaced."))
    except ValidationError as error:
        return _refusal(" ".join(error.messages))
    return HttpResponse(changed_parts(request, load_story(story.pk), place))


def _read_changes(sent: str) -> list[Change]:
    try:
        changes = [Change(**each) for each in json.loads(sent)]
    except (ValueError, TypeError, RecursionError) as error:
        raise BadRequest("The changes are a JSON list, each with a field, seen and value.") from error
    are_texts = all(isinstance(text, str) for each in changes for text in vars(each).values())
    if len(changes) > MOST_CHANGES or not are_texts:
        raise BadRequest(f"Send at most {MOST_CHANGES} changes, all of them text.")
    return changes


def _refusal(reason: str) -> HttpResponse:
    return HttpResponse(reason, "text/plain; charset=utf-8", HTTPStatus.UNPROCESSABLE_ENTITY)
