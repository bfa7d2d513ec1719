"""Marking a choice, and retracing to it."""

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.facts import EnvelopeState
from companion.campaigns.rules.moves import (
    CheckCode,
    KeepItem,
    MarkChoice,
    MarkEnvelope,
    NameChoice,
    PutBack,
    Replace,
    Retrace,
    StrikeItem,
)
from tests.campaigns.rules.boxes import REAL, SAMPLE, box_of, face
from tests.campaigns.rules.game import Game


def took(code):
    return CheckCode(code, found="yes")


def room(number, state):
    return MarkEnvelope(number, EnvelopeState(state))


def words(game):
    return [bookmark.word for bookmark in game.sheet.bookmarks]


def test_all_that_came_since_the_bookmark_goes_back_and_nothing_from_before():
    before = (
        took("1111"),
        Replace("3001"),
        room(3, "open"),
        room(7, "sealed"),
        room(8, "open"),
        KeepItem("key", 3),
    )
    since = (
        Replace("3002"),
        room(3, "put_back"),
        room(7, "open"),
        room(9, "open"),
        KeepItem("rope", 9),
        took("2222"),
    )
    game = Game(REAL).play("start", *before, "choosing", *since, "error")
    offered = game.view.play.retrace.likeliest
    sheet, part = game.play("retrace").sheet, game.view.part_in_use
    assert (game.trail, game.replaced, game.errors) == ("0001 1111", ["3001"], 1)
    assert {door.number: door.state for door in part.doors} == {
        3: "open",
        7: "sealed",
        8: "open",
        9: "put_back",
    }
    assert [item.text for item in part.items] == ["key"]
    assert sheet.to_do == (offered.put_back, offered.swap_back, offered.rooms, offered.returned, ())
    assert (offered.put_back, offered.swap_back, [each.envelope for each in offered.rooms]) == (
        ("2222",),
        ("3002",),
        [3, 7, 9],
    )
    assert not any(game.play(PutBack()).sheet.to_do)


def test_with_no_codes_typed_there_is_nothing_to_list_and_the_bookmark_serves_again():
    game = Game(REAL).play("start", "choosing", "retrace", Replace("3001"), "retrace")
    assert (game.trail, game.replaced, words(game)) == ("0001", [], [""])


def test_an_earlier_bookmark_takes_the_later_ones_with_it():
    game = Game(REAL).play("start", MarkChoice("door"), Replace("3001"), "choosing", NameChoice("stairs"))
    assert (words(game.play("retrace")), game.replaced) == (["door", "stairs"], ["3001"])
    assert (words(game.play(Retrace(choice=1))), game.replaced) == (["door"], [])


def test_going_back_to_a_card_drops_the_bookmarks_beyond_it():
    game = Game(REAL).play("start", MarkChoice("door"), took("1111"), MarkChoice("stairs"), Retrace("0001"))
    assert words(game) == ["door"]


def test_the_trail_shows_each_bookmark_in_its_place():
    game = Game(REAL).play("start", MarkChoice("a"), MarkChoice("b"), took("1111"), MarkChoice("c"))
    assert [getattr(each, "word", each) for each in game.view.play.trail] == ["0001", "a", "b", "1111", "c"]


def test_a_card_known_to_be_a_choice_is_offered_before_an_earlier_bookmark():
    game = Game(SAMPLE).play("start", "choosing", "3140", "0075")
    assert game.view.play.retrace.likeliest.step.card.code == "3140"
    assert game.refusal_of("choosing") is Why.RETRACE_FIRST


def test_undoing_a_retrace_brings_rooms_and_items_back():
    game = Game(REAL).play("start", "choosing", room(9, "open"), KeepItem("rope", 9))
    before = game.state
    assert game.play("retrace", "undo").state == before


def test_an_item_used_up_since_is_taken_again_and_a_second_retrace_leaves_it():
    game = Game(REAL).play("start", KeepItem("key", 3), "choosing", StrikeItem(1), "retrace")
    assert [thing.text for thing in game.sheet.things_to_regain] == ["key"]
    game.play(PutBack(), "retrace")
    assert ([item.text for item in game.state.items], any(game.sheet.to_do)) == (["key"], False)


def test_a_room_that_is_opened_again_leaves_the_list():
    game = Game(REAL).play("start", "choosing", room(7, "open"), "retrace", room(7, "open"))
    assert not any(game.sheet.to_do)


def test_a_bookmark_moves_on_to_the_choice_when_the_cards_between_are_worked_out():
    cards = {
        "0001": face("story", "1100"),
        "1100": face("story", "1200", replaces="2210", envelopes=(3,)),
        "1200": face("choice", "1300 1400"),
        "1300": face("fatal"),
    }
    game = Game(box_of(cards, {"2210": face()})).play("start", "choosing", "1300", KeepItem("rope"))
    assert game.view.play.retrace.likeliest.choice == 1
    game.play("retrace")
    assert (game.trail, game.replaced, game.state.items) == ("0001 1100 1200", ["2210"], ())
    assert [(door.number, door.state) for door in game.view.part_in_use.doors] == [(3, "open")]
