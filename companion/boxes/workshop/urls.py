from django.urls import URLPattern

from companion.boxes.admin.tools import box_tool_route
from companion.boxes.workshop import beginning, editing, page

ROUTES: list[URLPattern] = [
    box_tool_route("write/", beginning.write_story, "boxes_write_story"),
    box_tool_route("workshop/<int:story_id>/", page.workshop, "boxes_workshop"),
    box_tool_route("workshop/<int:story_id>/save/", editing.save, "boxes_workshop_save"),
    box_tool_route("workshop/<int:story_id>/act/", editing.act, "boxes_workshop_act"),
    box_tool_route("workshop/<int:story_id>/add-story/", beginning.add_story, "boxes_workshop_add_story"),
]
