"""An author edits a box while a group is playing it on screen."""

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.moves import TryLock
from tests.campaigns.rules.boxes import with_deck, with_face
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.laundry import LAUNDRY, with_lock


def shown(game):
    return game.view.reached.faces[-1].card


def test_the_card_on_the_screen_gets_its_new_buttons_and_an_old_one_is_free():
    game = Game(LAUNDRY).play("start")
    game.box = with_face(LAUNDRY, "0001", next=("5006",))
    assert game.refusal_of("0420") is Why.REWRITTEN
    assert shown(game).options == ("5006",)
    assert (game.play("5006").trail, game.errors) == ("0001 5006", 0)


def test_the_answer_to_a_puzzle_as_it_was_is_free_and_the_next_card_charges_again():
    game = Game(LAUNDRY).play("start", "0420")
    game.box = with_face(LAUNDRY, "0420", text="Count again.", next=("5006",))
    assert game.refusal_of("3140") is Why.REWRITTEN
    assert shown(game).text == "Count again."
    assert game.play("5006", "1234").errors == 1


def test_a_card_that_is_deleted_or_whose_story_is_over_stays_as_it_was_read():
    game = Game(LAUNDRY).play("start")
    game.box = with_deck(LAUNDRY, "main", cards={})
    assert "Steam everywhere" in shown(game).text
    game.play("end").box = with_face(LAUNDRY, "0001", text="Dry as a bone.")
    assert "Steam everywhere" in shown(game).text


def test_the_code_of_a_lock_that_was_put_on_an_open_room_is_right():
    game = Game(LAUNDRY).play("start")
    game.box = with_lock(1, "4321")
    assert game.play("4321").errors == 0


def rooms(game):
    return {room.number: room.is_locked for room in game.view.reached.rooms}


def test_a_card_that_was_read_hands_out_what_it_now_names_and_a_new_lock_opens():
    game = Game(LAUNDRY).play("start", "0420")
    game.box = with_face(LAUNDRY, "0001", envelopes=(3, 4))
    assert rooms(game) == {3: True, 4: False}
    assert rooms(game.play(TryLock("2772", envelope=3))) == {3: False, 4: False}
    assert game.errors == 0


def test_a_new_lock_is_open_if_its_code_has_already_taken_a_card():
    game = Game(LAUNDRY).play("start", "0420", "3140")
    game.box = with_lock(1, "3140")
    assert rooms(game) == {1: False}


def test_a_room_that_the_group_has_been_in_stays_open_under_a_new_lock():
    game = Game(LAUNDRY).play("start")
    game.box = with_lock(1, "4321")
    assert rooms(game) == {1: False}


def test_a_card_that_has_gained_a_replacement_does_not_tell_of_it_once_read():
    game = Game(LAUNDRY).play("start")
    game.box = with_face(LAUNDRY, "0001", text="This replaces a card.", replaces=("5006",))
    assert "Steam everywhere" in shown(game).text
    assert "Steam everywhere" in game.play("0420").view.reached.faces[0].card.text


def test_a_deleted_card_leaves_its_rooms():
    game = Game(LAUNDRY).play("start")
    game.box = with_deck(LAUNDRY, "main", cards={})
    assert rooms(game) == {1: False}


def test_a_discard_keeps_the_words_that_the_group_read():
    game = Game(LAUNDRY).play("start", "0420")
    game.box = with_face(LAUNDRY, "0001", text="Count the pegs backwards.")
    assert "Steam everywhere" in game.view.reached.faces[0].card.text
