"""The sheet that goes in the box.

A browser prints a page's address in the margin. So this one has no table's key, and is told all in its query.
"""

import re
from collections.abc import Mapping
from urllib.parse import urlencode

import segno
from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

SCORE = re.compile(r"([0-9]{1,3})-([0-9]{1,10})")  # a story and its seconds
SCORES_ON_A_SHEET = 20


class InsertForm(forms.Form):
    box = forms.CharField(max_length=100, required=False)
    scores = forms.CharField(required=False)
    address = forms.URLField(max_length=200, required=False, assume_scheme="https")


def insert_url(box_name: str, scores: Mapping[int, int]) -> str:
    listed = " ".join(f"{story}-{seconds}" for story, seconds in list(scores.items())[:SCORES_ON_A_SHEET])
    return f"{reverse('asylum:insert')}?{urlencode({'box': box_name, 'scores': listed})}"


@require_safe
def insert_page(request: HttpRequest) -> HttpResponse:
    # The offline edition's own address works from anywhere. A server's is most often for one Wi-Fi.
    own_address = request.build_absolute_uri(reverse("home")) if settings.IS_OFFLINE_EDITION else ""
    form = InsertForm({"address": own_address, **request.GET.dict()})
    form.full_clean()
    address = form.cleaned_data.get("address", "")
    scores = SCORE.findall(form.cleaned_data.get("scores", ""))[:SCORES_ON_A_SHEET]
    context = {
        "form": form,
        "box_name": form.cleaned_data.get("box", ""),
        "scores": [(int(story), int(seconds)) for story, seconds in scores],
        "app_address": address,
        "qr_code": address and segno.make(address, micro=False).svg_inline(omitsize=True, light="#fff"),
    }
    return render(request, "campaigns/lending/insert.html", context, status=422 if form.errors else 200)
