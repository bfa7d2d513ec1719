"""A game's moves."""

from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from companion.irongate.forms import READERS
from companion.irongate.game import IRON_GATE
from companion.tables.views.moves import answer_move
from companion.tables.views.pages import HtmxRequest, Page

# Without JavaScript, a refused form comes back on its own page with what was typed.
PAGES_OF_TYPED_MOVES = {
    "join": Page("irongate/tools/players.html"),
    "add-rule": Page("irongate/tools/house_rules.html"),
}


@require_POST
@never_cache
def move(request: HtmxRequest, key: str, action: str) -> HttpResponse:
    if_refused = PAGES_OF_TYPED_MOVES.get(action)
    return answer_move(request, key, IRON_GATE, lambda: READERS[action](request.POST), if_refused=if_refused)
