"""Packing away, and the recap."""

from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.facts import EnvelopeState
from companion.campaigns.rules.moves import MarkEnvelope, PackAway, StrikeEnvelope, WriteRecap
from companion.campaigns.rules.state import Recap
from tests.campaigns.rules.boxes import REAL
from tests.campaigns.rules.game import Game


def doors(game):
    return {door.number: door.state for door in game.view.part_in_use.doors}


def test_packing_away_puts_every_door_back_a_locked_one_too():
    game = Game(REAL).play(
        "start", MarkEnvelope(3, EnvelopeState.OPEN), MarkEnvelope(7, EnvelopeState.SEALED)
    )
    assert game.refusal_of(PackAway()) is Why.STORY_STILL_RUNNING
    game.play("end", PackAway())
    assert (doors(game), game.sheet.is_packed_away) == ({3: "put_back", 7: "put_back"}, True)
    assert not game.play("reopen").sheet.is_packed_away


def test_a_room_added_by_mistake_can_be_removed():
    game = Game(REAL).play("start", MarkEnvelope(33, EnvelopeState.OPEN), "error", StrikeEnvelope(33))
    assert (doors(game), game.refusal_of(StrikeEnvelope(33))) == ({}, Why.NOT_LISTED)


def test_each_answer_of_a_recap_is_written_by_itself_and_outlasts_undo():
    game = Game(REAL).play(
        "start", "end", WriteRecap(chose="Run"), WriteRecap(character="A", left_off="Roof")
    )
    game.play(WriteRecap(left_off=""), "undo")
    assert (game.sheet.status, game.view.latest.recap) == ("running", Recap(1, "A", "Run", ""))


def test_a_character_gathers_its_stories_however_it_is_spelt():
    game = Game(REAL)
    for name in ("The nurse", "The thief", "the NURSE"):
        game.play("start", "end", WriteRecap(character=name))
    game.play(WriteRecap(4, "The thief"))
    cast = {each.name: [recap.story for recap in each.stories] for each in game.view.characters}
    assert (cast, game.view.upcoming.recap.character) == (
        {"The nurse": [1, 3], "The thief": [2]},
        "The thief",
    )
