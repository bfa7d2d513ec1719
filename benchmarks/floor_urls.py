from django.contrib.auth.models import Group
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from asylum.urls import urlpatterns as site_routes

ONE_LINE = engines["django"].from_string("<p>Saved {{ row.pk }}</p>")


def floor(request: HttpRequest) -> HttpResponse:
    row = Group.objects.create(name=request.POST["request_id"])
    return HttpResponse(ONE_LINE.render({"row": row}))


urlpatterns = [path("floor/", floor), *site_routes]
