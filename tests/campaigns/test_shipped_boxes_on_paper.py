"""Beside printed cards a group may type every number, or only its answers. Neither costs a minute."""

import pytest

from asylum.shipping import deliver
from tests.browser.playthrough import ROUTES, cards_on
from tests.campaigns.group import Group

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("typed", [{"puzzle"}, {"puzzle", "story", "choice"}], ids=["answers", "all"])
@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_no_right_code_is_charged_or_questioned(route, typed):
    deliver()
    group = Group.begin(route.slug, way="printed").play("start")
    for _key, face, way_on in cards_on(route):
        if face["kind"] in typed:
            sheet = group.play(way_on).sheet
            assert (sheet["errors"], sheet["trail"][-1]) == (0, way_on)
        elif face["kind"] == "fatal" and "choice" in typed:
            group.play("retrace")
        elif face["kind"] == "end":
            if group.sheet["status"] != "finished":
                group.play("end")
            if route.slug == "practice" and group.sheet["story"] == 1:
                group.play("start")
