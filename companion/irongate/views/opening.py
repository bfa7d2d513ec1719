"""Setting up a game."""

from collections.abc import Sequence
from random import SystemRandom

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from companion import transactions
from companion.irongate import viewers
from companion.irongate.forms import NewGameForm, read_options
from companion.irongate.game import IRON_GATE
from companion.irongate.packs.loading import all_packs, load_pack, playable_packs
from companion.irongate.rules import seating
from companion.irongate.rules.dealt import decide as dealt
from companion.irongate.rules.dealt.pack import Pack
from companion.irongate.wording import refusals
from companion.tables import browsers, log
from companion.tables.forms import cleaned
from companion.tables.models import Table
from companion.tables.notices import Refused
from companion.tables.playing import open_table
from companion.tables.views.refusing import opens_tables


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@opens_tables
def new_game(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "irongate/new.html", {"packs": playable_packs()})
    try:
        table = _open(request.POST, browsers.browser_of(request))
    except Refused as refused:
        context = {"packs": playable_packs(), "notice": refused.notice, "sent": request.POST}
        return render(request, "irongate/new.html", context, status=refused.status)
    browsers.bookmark(request, table)
    return browsers.recognise(request, redirect(table))


def _open(data: QueryDict, browser: str) -> Table:
    fields, options = cleaned(NewGameForm, data), read_options(data)
    names = fields.get("players", "").splitlines()
    facts: Sequence[object]
    with refusals.put_in_words():
        if fields.get("cards") == "app":
            pack = _pack(fields.get("pack"))
            facts = dealt.open_game(names, options, pack, viewers.digest(browser), SystemRandom())
        else:
            facts = seating.open_game(names, options)
    with transactions.writing():
        table = open_table(IRON_GATE, fields.get("name", ""), facts)
        IRON_GATE.project(table, IRON_GATE.initial_state, log.read(table).state)
    return table


def _pack(slug: str | None) -> Pack:
    packs = [pack for pack in all_packs() if pack.slug == slug] if slug else playable_packs()
    if not packs:
        raise Refused(_("There is no such pack of cards"), _("Choose another, or add one in the admin."))
    return load_pack(packs[0])
