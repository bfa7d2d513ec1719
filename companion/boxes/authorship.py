"""A box cannot spoil its author, so the author need not ask for its faces."""

from django.http import HttpRequest

from companion.boxes.models import Box
from companion.contents.admin import spoilers


def is_author(request: HttpRequest, box: Box | None) -> bool:
    return box is not None and box.author == request.user.get_username()


def may_see_faces(request: HttpRequest, box: Box) -> bool:
    return is_author(request, box) or spoilers.asked_for(request)


def ask_for_faces(request: HttpRequest) -> None:
    """From here on, the request is one whose address asks for them."""
    asking = request.GET.copy()
    asking[spoilers.PARAMETER] = spoilers.SHOW
    request.GET = asking  # type: ignore[assignment]
