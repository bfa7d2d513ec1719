"""Borrowers who are lent Part 2 alone."""

import pytest

from companion.boxes.models import Box
from tests.campaigns.group import Group
from tests.campaigns.lending.files import lent_by, opened, send

pytestmark = pytest.mark.django_db


def test_they_begin_at_its_first_story():
    borrowers = opened(lent_by(Group.begin("asylum")), first_story="6")
    assert borrowers.play("start").sheet["trail"] == ["0006"]


@pytest.mark.parametrize(("story", "reason"), [("11", "story 11"), ("six", "whole number")])
def test_a_story_that_the_box_lacks_is_refused_and_nothing_is_stored(story, reason):
    answer = send(lent_by(Group.begin("asylum")), first_story=story)
    assert (answer.status_code, reason in answer.text) == (422, True)
    assert not Box.objects.filter(is_borrowed=True).exists()
