"""The workshop of a box of real cardboard, where nothing may be made up."""

import pytest

from companion.boxes.models import Box
from tests.workshop.conftest import Bench


class AskingBench(Bench):
    def url(self, route="", **query):
        return super().url(route, spoilers="show", **query)


@pytest.fixture
def bench(admin_client):
    return AskingBench(admin_client, Box.objects.get(slug="asylum"))


@pytest.mark.parametrize("do", ["new_card", "write_next", "add_way", "hand_out", "new_envelope"])
def test_no_number_is_invented(bench, do):
    card = bench.card("0001")
    for kind in ("story", "choice", "puzzle"):
        bench.save(card, "kind", bench.card("0001").kind, kind)
        assert f'value="{do}"' not in bench.client.get(bench.url()).text + bench.panel(box="1")
    before = list(bench.part.cards.values())
    assert "cannot make one up" in bench.act(do, card).text
    assert list(bench.part.cards.values()) == before


def test_no_story_is_invented(bench):
    assert "add-story" not in bench.panel(box="1")
    assert "cannot make one up" in bench.client.post(bench.url("_add_story"), {"title": "More"}).text


def test_options_are_typed_row_by_row_and_their_cards_begin_as_backs(bench):
    card = bench.card("0001")
    bench.save(card, "kind", "", "choice")
    for place, number in enumerate(["1111", "2222"]):
        assert f":way_{place}" in bench.panel()
        bench.save(card, f"way_{place}", "", number)
    bench.act("write", card="1111")
    bench.act("write", card="0001", deck="supplementary")
    assert bench.card("0001").next == "1111 2222"
    assert bench.card("1111").kind == bench.card("0001", "supplementary").next == ""
