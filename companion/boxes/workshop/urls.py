from django.urls import URLPattern

from companion.boxes.workshop import page
from companion.contents.admin.pages import tool_route

PERMISSION = "boxes.change_box"

ROUTES: list[URLPattern] = [
    tool_route("write/", page.write_story, "boxes_write_story", PERMISSION),
    tool_route("workshop/<int:story_id>/", page.workshop, "boxes_workshop", PERMISSION),
]
