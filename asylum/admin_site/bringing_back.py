"""A deleted box or pack that ships stays deleted, until its owner asks for it here."""

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from asylum.shipping import SHELVES


def is_any_missing() -> bool:
    return any(shelf.missing() for shelf in SHELVES)


@require_POST
@permission_required(["boxes.add_box", "packs.add_pack"], raise_exception=True)
def bring_back(request: HttpRequest) -> HttpResponse:
    for shelf in SHELVES:
        shelf.add_missing()
    return redirect("admin:index")
