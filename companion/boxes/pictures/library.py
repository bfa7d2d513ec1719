"""The page of all a box's pictures: the room that they take, adding several, and deleting the unused."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from companion import transactions
from companion.boxes.authorship import is_author, may_see_faces
from companion.boxes.models import Box
from companion.boxes.pictures import limits
from companion.boxes.pictures.adding import add_picture
from companion.boxes.pictures.reading import read_picture
from companion.boxes.pictures.uses import names_in_use, unused_pictures
from companion.boxes.pictures.views import refusing_in_json, sent_file
from companion.contents.admin.pages import admin_page


@require_http_methods(["GET", "HEAD", "POST"])
def library(request: HttpRequest, box_id: int) -> HttpResponse:
    box = get_object_or_404(Box, pk=box_id)
    if request.method == "POST":
        _delete(request, box)
        return redirect(request.get_full_path())
    pictures, used = list(box.pictures.defer("data").order_by("name")), names_in_use(box)
    return admin_page(
        request,
        "pictures/library.html",
        _("Pictures"),
        subtitle=box.name,
        box=box,
        spoilers=may_see_faces(request, box),
        is_author=is_author(request, box),
        used=[each for each in pictures if each.name in used],
        unused=[each for each in pictures if each.name not in used],
        count=len(pictures),
        size=sum(each.size for each in pictures),
        most=limits.MOST_IN_A_BOX,
        most_bytes=limits.MOST_BYTES_IN_A_BOX,
    )


@transactions.writing()
def _delete(request: HttpRequest, box: Box) -> None:
    """Only those that the page showed, and that nothing has come to name since."""
    asked = set(request.POST.get("delete", "").split())
    going = [each.pk for each in unused_pictures(box) if str(each.pk) in asked]
    box.pictures.defer("data").filter(pk__in=going).delete()
    messages.success(request, _("Pictures deleted: %(count)d.") % {"count": len(going)})


@require_POST
@refusing_in_json
def add_by_name(request: HttpRequest, box_id: int) -> HttpResponse:
    """The answer shows nothing of the box, so an owner who has not played can use it."""
    picture = read_picture(*sent_file(request))
    name = add_picture(get_object_or_404(Box, pk=box_id), picture, keep_name=True).name
    renamed = _("Another picture has this name, so this one is %(name)s.") % {"name": name}
    return JsonResponse({"note": "" if name == picture.name else renamed})
