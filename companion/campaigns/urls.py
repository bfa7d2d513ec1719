from django.urls import path

from companion.campaigns.forms import READERS
from companion.campaigns.game import ASYLUM
from companion.campaigns.views import playing
from companion.tables.urls import table_routes

app_name = ASYLUM.name

urlpatterns = [
    *(path(f"<slug:key>/{action}/", playing.move, {"action": action}, name=action) for action in READERS),
    *table_routes(ASYLUM),
    path("<slug:key>/story/<int:number>/", playing.story, name="story"),
    *(path(f"<slug:key>/{page.path}", playing.side_page, {"page": page}) for page in playing.SIDE_PAGES),
]
