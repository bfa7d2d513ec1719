import pytest

from tests.admin.helpers import url
from tests.boxes.helpers import card, revision


@pytest.fixture
def send(admin_client):
    def send(box, changes, deck="main"):
        return admin_client.post(url(box.parts.first(), f"backs/{deck}"), {"changes": changes})

    return send


def test_changes_are_made_in_order_and_may_be_repeated(send, real_box):
    old_revision = revision("asylum")
    for _ in range(2):
        deck = send(real_box, "+0001 +0420 +9120 -9120 +0500").json()
        assert (deck["numbers"][4:], deck["refusals"]) == (["0005", "0420", "0500"], {})
    assert revision("asylum") != old_revision


def test_what_the_page_says_about_the_order_changes_nothing(send, real_box):
    assert send(real_box, "+0500 +0420<0500 =0420").json()["numbers"][5:] == ["0420", "0500"]


def test_a_full_deck_refuses_only_the_card_too_many(send, real_box):
    deck = send(real_box, " ".join(f"+100{n}" for n in range(7)), "supplementary").json()
    assert len(deck["numbers"]) == 6
    assert deck["refusals"] == {"1006": "1006 was not added: the deck is full."}


def test_typing_never_costs_a_face_or_a_first_card(send, box):
    refusals = send(box, "+3140 -0420 -0001").json()["refusals"]
    assert "face has been entered" in refusals["0420"]
    assert "begins a story" in refusals["0001"]
    assert (card("3140").kind, card("0420").kind) == ("choice", "puzzle")


def test_a_malformed_batch_saves_nothing(send, real_box):
    assert send(real_box, "+0420 +42").status_code == 422
    assert send(real_box, "+0420", deck="spare").status_code == 404
    assert real_box.parts.first().cards.count() == 5
