"""What the picture field asks of the server. Each answer is JSON: a picture, or a `fault` in words."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from companion.boxes.authorship import may_see_faces
from companion.boxes.models import Box, Picture
from companion.boxes.pictures import limits
from companion.boxes.pictures.adding import add_picture, shortened
from companion.boxes.pictures.reading import read_picture
from companion.boxes.pictures.serving import picture_response
from companion.boxes.pictures.uses import names_in_use
from companion.spreadsheets import FileRefusal

View = Callable[..., HttpResponse]


def refusing_in_json(view: View) -> View:
    @wraps(view)
    def explained(*args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(*args, **kwargs)
        except FileRefusal as refusal:
            return JsonResponse({"fault": str(refusal)}, status=HTTPStatus.UNPROCESSABLE_ENTITY)

    return explained


def sent_file(request: HttpRequest) -> tuple[str, bytes]:
    """Its name, and no more of it than it takes to refuse it."""
    if (file := request.FILES.get("file")) is None:
        raise FileRefusal(_("Choose a file."))
    return file.name or "", file.read(limits.MOST_BYTES + 1)


@require_safe
def picture(request: HttpRequest, box_id: int, digest: str) -> HttpResponse:
    """Only a page that shows faces gives a digest away."""
    return picture_response(box_id, digest)


@require_safe
def choices(request: HttpRequest, box_id: int) -> HttpResponse:
    """The unused ones come first, and the newest of those: one of them may have been removed by a slip."""
    box = _box_with_faces(request, box_id)
    used = names_in_use(box)
    pictures = sorted(box.pictures.defer("data").order_by("-pk"), key=lambda each: each.name in used)
    return JsonResponse({"pictures": [_shown(each) | {"isUsed": each.name in used} for each in pictures]})


@require_POST
@refusing_in_json
def add(request: HttpRequest, box_id: int) -> HttpResponse:
    box = _box_with_faces(request, box_id)
    name, data = sent_file(request)
    return JsonResponse(_shown(add_picture(box, read_picture(shortened(name), data))))


def _box_with_faces(request: HttpRequest, box_id: int) -> Box:
    box = get_object_or_404(Box, pk=box_id)
    if not may_see_faces(request, box):
        raise PermissionDenied
    return box


def _shown(picture: Picture) -> dict[str, Any]:
    url = reverse("admin:boxes_picture", args=[picture.box_id, picture.digest])
    return {"name": picture.name, "url": url, "description": picture.description}
