"""Rooms, locks and portable items, and their pictures. A picture's digest is its word here."""

from dataclasses import replace

import pytest

from companion.campaigns.rules import moves
from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.facts import EnvelopeState, Result
from companion.campaigns.rules.log.staleness import is_stale
from companion.campaigns.rules.reached import has_reached_picture
from companion.campaigns.wording.news import news
from tests.boxes.illustrated import DRAWINGS
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.laundry import LAUNDRY, PRINTED_LAUNDRY, with_lock

AT_THE_START = {"plan", "moth", "key"}


def at(envelope, code):
    return moves.TryLock(code, envelope=envelope)


def on_the_stairs(box=LAUNDRY):
    return Game(box).play("start", "3140", "1188")


def rooms(game):
    return {room.number: "locked" if room.is_locked else "open" for room in game.view.reached.rooms}


def carried(game):
    return [item.title for _, item in game.view.reached.carried]


def pictures(game):
    return {word for word in (*DRAWINGS, "chute") if has_reached_picture(game.state, game.box, word)}


def banner(game):
    latest = news(game.sheet, (), on_screen=game.box.on_screen, rooms=game.view.reached.rooms)
    return " / ".join((latest.title, *latest.lines))


def with_envelopes(envelopes):
    return replace(LAUNDRY, parts={1: replace(LAUNDRY.parts[1], envelopes=envelopes)})


def test_an_envelope_with_no_lock_opens_as_it_is_handed_out():
    game = Game(LAUNDRY)
    assert pictures(game) == set()
    game.play("start")
    assert [item.title for item in game.view.reached.rooms[0].contents] == ["Mangle", "Brass key"]
    assert (carried(game), pictures(game)) == (["Brass key"], AT_THE_START)
    assert banner(game) == "The clock is running / Wash house: open."


def test_a_locked_envelope_shows_only_its_front_whatever_the_group_says_of_it():
    game = on_the_stairs()
    assert banner(game) == "Card 1188 / Linen room: locked. Cupboard: locked."
    game.play(moves.MarkEnvelope(2, EnvelopeState.OPEN), moves.MarkEnvelope(4, EnvelopeState.OPEN))
    assert rooms(game) == {1: "open", 2: "locked", 3: "locked"}
    assert game.view.reached.rooms[1].contents == ()
    assert pictures(game) == {*AT_THE_START, "sheets", "door"}


@pytest.mark.parametrize("given", ["2772", at(3, "2772"), at(2, "2772")])
def test_its_code_opens_a_lock_wherever_it_is_given_and_undo_shuts_it(given):
    game = on_the_stairs().play(given)
    assert (rooms(game)[3], rooms(game)[2], game.errors) == ("open", "locked", 0)
    assert banner(game) == "2772 is right / Cupboard: open."
    assert (game.verdict_on("2772"), game.errors) == (Result.ALREADY_OPEN, 0)
    assert rooms(game.play("undo"))[3] == "locked"


@pytest.mark.parametrize("given", ["9031", at(2, "9031"), at(3, "9031")])
def test_a_code_that_is_the_puzzles_answer_too_takes_its_card(given):
    game = on_the_stairs().play("5006", given)
    assert (game.sheet.codes[-1], rooms(game)[2], game.errors) == ("9031", "open", 0)
    assert banner(game) == "9031 is right / Linen room: open."
    assert "rota" in pictures(game)
    assert "rota" not in pictures(game.play("undo"))


def test_a_wrong_code_at_a_lock_costs_a_minute_once():
    game = on_the_stairs().play(at(3, "1234"))
    assert banner(game) == "1234 does not open room 3 / One error: +1 min"
    assert game.play(at(3, "1234"), at(2, "1234"), "1234").errors == 1


def test_a_code_is_wrong_until_its_lock_is_held():
    game = Game(LAUNDRY).play("start", "3140", "2772")
    assert game.errors == 1
    assert game.refusal_of(at(3, "2772")) is game.refusal_of(at(77, "2772")) is Why.NO_SUCH_LOCK
    assert rooms(game.play("1188", "2772"))[3] == "open"


def test_a_guess_at_a_lock_reads_no_card():
    assert on_the_stairs().refusal_of(at(3, "5006")) is Why.NOT_FOR_A_LOCK


def test_a_guess_at_a_lock_that_someone_has_just_opened_is_free():
    game = on_the_stairs().play("2772", at(3, "1234"))
    assert (game.remark.result, game.errors) == (Result.ALREADY_OPEN, 0)


def test_a_lock_waits_for_the_clock():
    game = on_the_stairs().play("pause")
    assert game.refusal_of(at(3, "2772")) is Why.PAUSED
    assert rooms(game.play(moves.TryLock("2772", resume=True, envelope=3)))[3] == "open"


def test_a_retrace_takes_back_the_rooms_items_and_pictures_of_the_dead_end():
    game = Game(LAUNDRY).play("start", "3140", "0075")
    assert carried(game) == ["Brass key", "Coal"]
    assert {"chute", "coal"} <= pictures(game)
    game.play("retrace")
    assert (carried(game), pictures(game)) == (["Brass key"], {*AT_THE_START, "sheets"})


def test_a_retrace_shuts_the_locks_that_were_opened_further_on():
    game = on_the_stairs().play("2772", "5006", "9031", moves.Retrace("1188"))
    assert rooms(game) == {1: "open", 2: "locked", 3: "open"}
    assert rooms(game.play(moves.Retrace("3140"), "1188"))[3] == "locked"


def test_a_replaced_card_gives_only_the_picture_of_the_face_that_was_read():
    game = Game(LAUNDRY).play("start", "3140", "2264", "5006")
    assert pictures(game) & {"bells", "rung"} == {"rung"}


def test_items_and_locks_last_into_the_parts_next_story():
    game = on_the_stairs().play("9031", "9900", "start")
    assert (carried(game), rooms(game)) == (["Brass key"], {1: "open", 2: "open", 3: "locked"})
    assert "garden" in pictures(game)
    assert rooms(game.play(at(3, "2772")))[3] == "open"


def test_an_envelope_with_nothing_written_is_no_room():
    game = on_the_stairs(with_envelopes({}))
    assert (rooms(game), banner(game)) == ({}, "Card 1188 / Read on.")
    assert {each.state for each in game.view.part_in_use.envelopes} == {EnvelopeState.OPEN}


def test_a_lock_that_its_author_takes_off_keeps_nobody_out():
    game = on_the_stairs()
    game.box = with_envelopes({3: replace(LAUNDRY.parts[1].envelopes[3], code="")})
    assert rooms(game) == {3: "open"}


def test_reading_on_does_not_make_a_try_at_a_lock_stale_but_a_retrace_does():
    game = on_the_stairs()
    screen = game.state
    assert not is_stale(at(3, "2772"), screen, game.play("5006").state)
    assert is_stale(at(3, "2772"), screen, game.play("retrace").state)


def test_on_screen_no_code_jumps_past_a_choice_with_a_death_in_it():
    assert Game(LAUNDRY).play("start", "3140").verdict_on("9900") is Result.WRONG_CARD


def test_beside_printed_cards_the_news_says_what_to_do_with_the_envelopes():
    game = on_the_stairs(PRINTED_LAUNDRY)
    assert "Take envelope 2, and do not open it. Take envelope 3, and do not open it." in banner(game)
    assert banner(game.play("2772")) == "2772 is right / If you have envelope 3, open it now."
    assert banner(game.play("9031")) == "Take card 9031 / If you have envelope 2, open it now."
    assert {each.state for each in game.view.part_in_use.envelopes} == {EnvelopeState.OPEN}
    assert (game.errors, rooms(game), pictures(game)) == (0, {}, set())
    assert game.play("overrule").view.part_in_use.envelopes[1].state is EnvelopeState.SEALED


def test_beside_printed_cards_a_lock_opens_though_nobody_typed_the_card_that_gave_it():
    game = Game(PRINTED_LAUNDRY).play("start", "3140", "2772")
    assert (banner(game), game.errors) == ("2772 is right / If you have envelope 3, open it now.", 0)


@pytest.mark.parametrize("given", ["9031", at(1, "9031"), at(1, "0075")])
def test_a_locks_code_neither_makes_a_choice_nor_skips_one(given):
    game = Game(with_lock(1, getattr(given, "code", given))).play("start", "3140", given, given)
    assert (game.sheet.codes[-1], rooms(game), game.errors) == ("3140", {1: "open"}, 0)
