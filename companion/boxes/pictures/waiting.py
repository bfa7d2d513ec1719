"""Pictures that were chosen with a box file. Each is sent by itself, and waits as that file does."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from companion.boxes.pictures.reading import read_picture
from companion.boxes.pictures.views import refusing_in_json, sent_file
from companion.contents.admin import uploads

FIELD = "pictures"


@require_POST
@refusing_in_json
def keep(request: HttpRequest) -> HttpResponse:
    picture = read_picture(*sent_file(request))
    return JsonResponse({"ticket": f"{uploads.keep(picture.name, picture.data).ticket} {picture.name}"})


class WaitingPictures:
    """Those whose tickets a form holds. `find` is a lookup for `import_box`."""

    def __init__(self, sent: Any) -> None:
        self.fields = sent.getlist(FIELD)
        parted = (each.partition(" ") for each in self.fields)
        self._tickets = {name: ticket for ticket, _space, name in parted if ticket.isalnum()}

    def find(self, name: str) -> bytes | None:
        upload = uploads.find(self._tickets[name]) if name in self._tickets else None
        return upload.data if upload else None

    def __len__(self) -> int:
        return len(self._tickets)

    def discard(self) -> None:
        for ticket in self._tickets.values():
            if upload := uploads.find(ticket):
                uploads.discard(upload)
