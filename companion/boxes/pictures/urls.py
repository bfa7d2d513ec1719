from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.urls import URLPattern, path

from companion.boxes.pictures import library, views, waiting
from companion.contents.admin.pages import tool_route

PERMISSION = "boxes.change_box"

_picture = permission_required(PERMISSION, raise_exception=True)(views.picture)

ROUTES: list[URLPattern] = [
    tool_route("<int:box_id>/pictures/", library.library, "boxes_pictures", PERMISSION),
    tool_route("<int:box_id>/pictures/choices/", views.choices, "boxes_picture_choices", PERMISSION),
    tool_route("<int:box_id>/pictures/add/", views.add, "boxes_picture_add", PERMISSION),
    tool_route("<int:box_id>/pictures/by-name/", library.add_by_name, "boxes_picture_by_name", PERMISSION),
    tool_route("import/picture/", waiting.keep, "boxes_picture_for_import", PERMISSION),
    # The browser may keep it, or each save in the workshop would fetch the card's picture again.
    path(
        "<int:box_id>/picture/<slug:digest>",
        admin.site.admin_view(_picture, cacheable=True),
        name="boxes_picture",
    ),
]
