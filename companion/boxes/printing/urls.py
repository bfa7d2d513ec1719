from functools import partial

from companion.boxes.admin.tools import box_tool_route
from companion.boxes.printing import views

ROUTES = [
    box_tool_route("<int:box_id>/print/", views.set_up, "boxes_box_print"),
    box_tool_route("<int:box_id>/print/kit/", views.kit, "boxes_box_kit"),
    box_tool_route("<int:box_id>/print/unseen/", partial(views.kit, unseen=True), "boxes_box_kit_unseen"),
]
