"""The pages that ask for a new story's title."""

from collections.abc import Callable

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from companion import transactions
from companion.boxes.models import Story
from companion.boxes.workshop import fields, stories
from companion.boxes.workshop.access import asked, shows_faces
from companion.contents.admin.base import as_in_a_file
from companion.contents.admin.pages import admin_page


class TitleForm(forms.Form):
    title = forms.CharField(
        label=gettext_lazy("Title"),
        max_length=fields.LONGEST_TITLE,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
    )

    def clean_title(self) -> str:
        if title := as_in_a_file(self.cleaned_data["title"], fields.title):
            return title
        raise ValidationError(self.fields["title"].error_messages["required"])


@require_http_methods(["GET", "HEAD", "POST"])
def write_story(request: HttpRequest) -> HttpResponse:
    author = request.user.get_username()
    return _ask_for_a_title(request, _("Write a story"), "", lambda title: stories.begin_box(title, author))


@require_http_methods(["GET", "HEAD", "POST"])
@shows_faces
def add_story(request: HttpRequest, story: Story) -> HttpResponse:
    return _ask_for_a_title(
        request, _("Add a story"), story.box.name, lambda title: stories.add_story(story.part, title)
    )


def _ask_for_a_title(
    request: HttpRequest, heading: str, subtitle: str, begin: Callable[[str], Story]
) -> HttpResponse:
    form = TitleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with transactions.writing():
                story = begin(form.cleaned_data["title"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            query = {"card": story.first_card, **asked(request)}
            return redirect(reverse("admin:boxes_workshop", args=[story.pk], query=query))
    return admin_page(request, "workshop/begin.html", heading, subtitle=subtitle, form=form)
