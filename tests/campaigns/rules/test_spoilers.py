"""The view, from which everything that a player gets is made, gives nothing away."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from companion.campaigns.rules.cards.box import Kind
from tests.campaigns.rules.boxes import SAMPLE, with_face
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.invented import invent_box, patchy
from tests.campaigns.rules.spoilers import Earned
from tests.campaigns.rules.wandering import randoms, wander


@settings(max_examples=40)
@given(randoms)
def test_no_view_holds_an_answer_an_unpaid_hint_or_an_untaken_face(random):
    box = invent_box(random, on_screen=random.random() < 0.5)
    game = Game(box if box.on_screen else patchy(box, random))
    earned = Earned(game.box)
    for move, _ in wander(game, random, count=50):
        earned.note(move, game.history)
        assert not earned.spoilers_in(repr(game.view))


@pytest.mark.parametrize("on_screen", [False, True])
def test_a_choice_looks_the_same_whichever_option_is_fatal(on_screen):
    box = replace(SAMPLE, on_screen=on_screen)
    other = with_face(
        with_face(box, "0075", kind=Kind.STORY, next=("5006",)), "1188", kind=Kind.FATAL, next=()
    )
    other = with_face(other, "3140", next=("1188", "0075"))
    assert Game(box).play("start", "3140").view == Game(other).play("start", "3140").view


@pytest.mark.parametrize("kind", [Kind.CHOICE, Kind.FATAL, Kind.END])
def test_the_kind_of_the_card_ahead_does_not_show(kind):
    assert Game(with_face(SAMPLE, "0420", kind=kind)).play("start").view == Game(SAMPLE).play("start").view
