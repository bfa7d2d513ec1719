from companion.boxes.admin.tools import box_tool_route
from companion.boxes.printing import views

ROUTES = [box_tool_route("<int:box_id>/print/", views.set_up, "boxes_box_print")]
