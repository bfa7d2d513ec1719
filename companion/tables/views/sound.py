"""Which device of a table plays its sound: the one that holds the latest turn.

A turn is no move. It is not in the log, so Undo, stale screens and saved files never meet it.
"""

from django.http import HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from companion import transactions
from companion.tables.game import AnyGame
from companion.tables.live import hub, relay
from companion.tables.models import Table
from companion.tables.scene import Scene


@require_POST
@never_cache
def take_turn(request: HttpRequest, key: str, game: AnyGame) -> JsonResponse:
    with transactions.writing(one_table=True):
        table = get_object_or_404(Table.objects.select_for_update(), key=key, game=game.name)
        # By the clock, so that turns still rise after a backup is restored.
        table.sound_turn = max(table.sound_turn + 1, int(timezone.now().timestamp()))
        table.save(update_fields=["sound_turn"])
        relay.announce(key)
    hub.publish(Scene.at(table))
    return JsonResponse({"turn": table.sound_turn})
