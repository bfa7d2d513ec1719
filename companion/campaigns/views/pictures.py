"""The pictures of a box that is played on screen."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from companion.boxes.pictures.serving import picture_response
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.rules.reached import has_reached_picture
from companion.tables.scene import Scene
from companion.tables.views.pages import table_or_404


@require_safe
def picture(request: HttpRequest, key: str, digest: str) -> HttpResponse:
    """One that this table has not reached is answered like one that does not exist."""
    scene = Scene.at(table_or_404(ASYLUM, key))
    if not has_reached_picture(scene.history.state, scene.materials, digest):
        raise Http404
    return picture_response(Campaign.objects.get(table=scene.table).box_id, digest)
