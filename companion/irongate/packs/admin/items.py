"""All of a pack's item counts on one page."""

from collections import Counter
from itertools import count

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from companion.contents.admin.pages import admin_page
from companion.irongate.packs.admin.item_counts import ItemCounts
from companion.irongate.packs.limits import ITEM_COUNTS
from companion.irongate.packs.models import Pack
from companion.irongate.rules.pieces import Item


@require_http_methods(["GET", "HEAD", "POST"])
def count_items(request: HttpRequest, pack_id: int) -> HttpResponse:
    pack = get_object_or_404(Pack, pk=pack_id)
    form = forms.Form(request.POST or None)
    counts = ItemCounts(
        form, Counter({Item(row.name): row.count for row in pack.itemcards.all()}), ITEM_COUNTS
    )
    if not form.is_valid():
        return admin_page(
            request, "packs/items.html", _("Count the items"), subtitle=pack.name, pack=pack, counts=counts
        )
    _store(pack, counts.cleaned())
    messages.success(request, _("The counts were saved."))
    return redirect("admin:packs_pack_change", pack.pk)


@transaction.atomic
def _store(pack: Pack, counts: Counter[Item]) -> None:
    """An item keeps its number even at 0, since the owner's file knows it by that."""
    taken = {row.number for row in pack.itemcards.all()}
    free_numbers = (number for number in count(1) if number not in taken)
    for item, copies in counts.items():
        if not pack.itemcards.filter(name=item).update(count=copies) and copies:
            pack.itemcards.create(number=next(free_numbers), name=item, count=copies)
