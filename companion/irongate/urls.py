from django.urls import include, path

from companion.irongate.forms import READERS
from companion.irongate.game import IRON_GATE
from companion.irongate.views import opening, playing, tools
from companion.tables.urls import table_routes

app_name = IRON_GATE.name

_at_a_table = [
    *(path(f"<slug:key>/{action}/", playing.move, {"action": action}, name=action) for action in READERS),
    *table_routes(IRON_GATE),
    *(path(f"<slug:key>/{name}/", tools.tool, {"name": name}, name=name) for name in tools.TOOLS),
]

urlpatterns = [
    path("irongate/", opening.new_game, name="new"),
    path("g/", include(_at_a_table)),
]
