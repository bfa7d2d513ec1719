"""The Commissary calculator and the advisor, over HTTP."""

import pytest

from companion.tables.models import Move
from tests.irongate.friends import Friends


@pytest.mark.parametrize(
    ("tapped", "words"),
    [
        ({"give": ["rope"]}, "Cash, Clothes, Toilet Paper, Books, Toothbrush<"),
        ({"give": ["rope"], "area": ["cellblock", "yard"], "get": "soap"}, "Rope → Soap"),
        ({"give": ["rope"], "get": "flashlight"}, "the item that buys anything is: Soap."),
        ({"give": ["cash", "cake", "cash"], "get": "soap"}, "2 × Cash, Cake → Soap"),
        ({"give": ["soap"], "get": "cake"}, "never hands out Cake"),
        ({"give": ["cash"] * 3, "back": "give"}, "Give one item or three"),
        ({"give": ["cash"] * 3, "clear": "give"}, "Tap what you would give"),
        ({"give": ["cash", "cash", "cash", "books"]}, "One Common item buys nothing"),
    ],
)
def test_the_calculator_answers_and_spends_nothing(friends, tapped, words):
    assert words in friends.move("calculator", **tapped)
    assert friends.state["version"] == 0


def test_the_calculator_offers_the_trade_only_when_the_player_may_make_it(friends):
    trade, offer = {"give": "cake", "get": "rope"}, "Ada makes this trade"
    assert offer not in friends.move("calculator", **trade)
    friends.draw("puzzle")
    assert offer in friends.move("calculator", **trade)
    assert offer not in friends.move("calculator", area="yard", **trade)


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (["rope", "cake"], "You can pay this gate now"),
        (["soap", "flashlight"], "2 trades pay this gate"),
        (["soap", "books"], "The gate itself waits for your next turn."),
        (["soap"], "Still missing: Books"),
        (["cash"] * 100, "That is too many items"),
    ],
)
def test_the_advisor_answers_and_keeps_nothing(friends, hand, words):
    assert words in friends.move("advisor", hand=hand, gate=["rope", "books"])
    assert Move.objects.count() == 1


def test_the_advisor_can_be_switched_off(db):
    friends = Friends(no_advisor="yes")
    assert "advisor/" not in friends.get().text
    answer = friends.post("advisor", hand="soap", gate="rope")
    assert answer.status_code == 422
    assert "The advisor is switched off" in answer.text


def test_an_unknown_item_is_named(friends):
    answer = friends.post("advisor", hand="gold")
    assert answer.status_code == 422
    assert "gold is not one of" in answer.text
