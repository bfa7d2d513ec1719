"""Setting up a game."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from companion.irongate.forms import NewGameForm, read_options
from companion.irongate.game import IRON_GATE
from companion.irongate.rules.refusal import Refusal
from companion.irongate.rules.seating import open_game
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
        return render(request, "irongate/new.html")
    try:
        table = _open(request.POST)
    except Refused as refused:
        context = {"notice": refused.notice, "sent": request.POST}
        return render(request, "irongate/new.html", context, status=refused.status)
    browsers.bookmark(request, table)
    return browsers.recognise(request, redirect(table))


def _open(data: QueryDict) -> Table:
    fields = cleaned(NewGameForm, data)
    if fields.get("cards") == "app":
        raise Refused(_("The app cannot deal the cards"), _("Play with the cards from your box."))
    try:
        facts = open_game(fields.get("players", "").splitlines(), read_options(data))
    except Refusal as refusal:
        raise refusals.in_words(refusal) from refusal
    with log.writing():
        table = open_table(IRON_GATE, fields.get("name", ""), facts)
        IRON_GATE.project(table, IRON_GATE.initial_state, log.read(table).state)
    return table
