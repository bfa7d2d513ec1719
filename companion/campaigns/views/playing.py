"""A campaign's moves, and the pages beside its play screen."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from companion.campaigns.forms import READERS
from companion.campaigns.game import ASYLUM
from companion.tables.scene import Scene
from companion.tables.views.moves import answer_move
from companion.tables.views.pages import HtmxRequest, Page, leave_good_news, render_page, table_or_404

PAPER_PAGE = Page("campaigns/paper.html", "from-paper/")
SIDE_PAGES = [PAPER_PAGE, Page("campaigns/reset.html", "reset/")]


@require_POST
@never_cache
def move(request: HtmxRequest, key: str, action: str) -> HttpResponse:
    """A form on a story's own page names that story in `back`, and is answered with that page."""
    back = request.POST.get("back", "")
    page = _story_page(int(back)) if re.fullmatch(r"[0-9]{1,5}", back) else None
    if_refused = PAPER_PAGE if action == "paper" else page
    answer = answer_move(
        request, key, ASYLUM, lambda: READERS[action](request.POST), if_made=page, if_refused=if_refused
    )
    # The page that follows would look just as it did before.
    if action == "recap" and isinstance(answer, HttpResponseRedirect):
        leave_good_news(request, _("Saved"))
    return answer


@require_safe
@never_cache
def story(request: HttpRequest, key: str, number: int) -> HttpResponse:
    scene = Scene.at(table_or_404(ASYLUM, key))
    if scene.history.state.sheet(number) is None:
        return redirect(scene.table)
    return render_page(request, scene, _story_page(number))


@require_safe
@never_cache
def side_page(request: HttpRequest, key: str, page: Page) -> HttpResponse:
    return render_page(request, Scene.at(table_or_404(ASYLUM, key)), page)


def _story_page(number: int) -> Page:
    return Page("campaigns/story.html", f"story/{number}/", {"number": number})
