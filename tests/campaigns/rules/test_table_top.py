from companion.campaigns.rules import moves
from companion.campaigns.rules.checks.refusal import Why
from companion.campaigns.rules.facts import EnvelopeState
from companion.campaigns.rules.log.staleness import is_stale
from tests.campaigns.rules.boxes import REAL, SAMPLE
from tests.campaigns.rules.game import Game

SEALED, OPEN, PUT_BACK = EnvelopeState


def envelopes(game):
    return {envelope.number: envelope.state for envelope in game.view.part_in_use.envelopes}


def test_an_envelope_is_sealed_opened_and_put_back():
    game = Game(REAL).play("start")
    for state in (SEALED, OPEN, PUT_BACK, OPEN):
        assert envelopes(game.play(moves.MarkEnvelope(7, state))) == {7: state}


def test_marking_an_envelope_as_it_is_changes_nothing():
    game = Game(SAMPLE).play("start", "3140")
    assert game.play(moves.MarkEnvelope(1, OPEN)).history.version == 2


def test_cards_open_their_envelopes_once_they_are_taken_and_the_groups_later_word_stands():
    game = Game(SAMPLE).play("start", moves.MarkEnvelope(1, SEALED))
    assert envelopes(game.play("3140")) == {1: OPEN}
    assert envelopes(game.play(moves.MarkEnvelope(1, PUT_BACK), "1188", "9031")) == {1: PUT_BACK, 2: OPEN}
    assert game.view.part_in_use.envelopes_out == [2]


def test_an_envelope_goes_with_the_card_that_opened_it():
    assert envelopes(Game(SAMPLE).play("start", "3140", "overrule")) == {}


def test_items_and_envelopes_stay_in_their_part_and_notes_go_on():
    game = Game(SAMPLE).play(
        "start", "3140", moves.KeepItem("Key", 1), moves.WriteNote("The cook lies"), "end"
    )
    assert [item.text for item in game.view.upcoming_part.items] == ["Key"]
    game.play("paper", "start")
    assert (game.view.part_in_use.items, envelopes(game)) == ((), {3: OPEN})
    assert [(note.story, note.text) for note in game.view.notes] == [(1, "The cook lies")]


def test_the_table_top_needs_no_running_clock_and_costs_nothing():
    game = Game(REAL).play(
        moves.WriteNote("a"), "start", "pause", moves.WriteNote("b"), "end", moves.WriteNote("c")
    )
    assert ([note.text for note in game.state.notes], game.penalty) == (["a", "b", "c"], 0)


def test_a_note_is_struck_once_and_undo_brings_it_back():
    game = Game(REAL).play(moves.WriteNote("a"), moves.WriteNote("b"), moves.StrikeNote(1))
    assert game.refusal_of(moves.StrikeNote(1)) is Why.NOT_LISTED
    assert game.refusal_of(moves.StrikeItem(2)) is Why.NOT_LISTED
    assert [note.text for note in game.play("undo").state.notes] == ["a", "b"]


def test_a_note_is_never_stale_and_a_strike_never_hits_another_note():
    game = Game(SAMPLE).play("start", moves.WriteNote("a"))
    then = game.state
    game.play("undo", moves.WriteNote("b"), "3140", "end", "start")
    assert not is_stale(moves.WriteNote("c"), then, game.state)
    assert is_stale(moves.StrikeNote(1), then, game.state)
