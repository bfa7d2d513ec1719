"""The workshop's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from companion.boxes.models import Story


def write_story(request: HttpRequest) -> HttpResponse:
    return redirect("admin:boxes_box_add")


def workshop(request: HttpRequest, story_id: int) -> HttpResponse:
    return redirect("admin:boxes_box_change", get_object_or_404(Story, pk=story_id).box_id)
