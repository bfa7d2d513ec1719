from django.urls import path

from companion.campaigns.forms import READERS
from companion.campaigns.game import ASYLUM
from companion.campaigns.lending import urls as lending
from companion.campaigns.views import backs, files, looking_back, pictures, playing
from companion.tables.urls import table_routes
from companion.tables.views import sound
from companion.tables.views.pages import Page

app_name = ASYLUM.name

ONLY_MOVES = [action for action in READERS if action != "backs"]  # that one is a page too

urlpatterns = [
    path("open/", files.open_saved, name="open"),
    path("papers/", looking_back.keyless_papers_page, name="keyless-papers"),
    *(path(f"<slug:key>/{action}/", playing.move, {"action": action}, name=action) for action in ONLY_MOVES),
    path("<slug:key>/backs/", backs.page_or_move, name="backs"),
    path("<slug:key>/backs/changes/", backs.save_changes, name="backs-changes"),
    path("<slug:key>/backs/deck.json", backs.deck_json, name="backs-deck"),
    *lending.ROUTES,
    *table_routes(ASYLUM),
    path("<slug:key>/story/<int:number>/", playing.story, name="story"),
    path("<slug:key>/story/<int:number>/print/", looking_back.print_page, name="print-story"),
    path("<slug:key>/print/", looking_back.print_page, name="print"),
    path("<slug:key>/campaign/", looking_back.campaign_page, name="campaign"),
    path("<slug:key>/papers/", looking_back.papers_page, name="papers"),
    path("<slug:key>/sound/", sound.take_turn, {"game": ASYLUM}, name="sound"),
    path("<slug:key>/players/", looking_back.name_players, name="players"),
    path("<slug:key>/tracing/", playing.side_page, {"page": Page("pad/tracing.html")}, name="tracing"),
    path("<slug:key>/pictures/<slug:digest>", pictures.picture, name="picture"),
    path("<slug:key>/results.csv", files.results, name="results"),
    path("<slug:key>/campaign.json", files.save, name="save"),
    *(path(f"<slug:key>/{page.path}", playing.side_page, {"page": page}) for page in playing.SIDE_PAGES),
]
