"""Undo is public, and never takes a seat from anyone."""

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.moves import Consent, Stand
from companion.irongate.rules.dealt.seats import Viewer
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.pieces import Dice
from companion.irongate.rules.refusal import Why
from tests.irongate.dealt.packs import CASH, SOAP
from tests.irongate.dealt.party import Party
from tests.irongate.rules.party import refused


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ("Ada", "Ada: “Undo roll”"),
        ("Kai", "Kai: “Undo roll”, on a move by Ada"),
        ("board", "The board: “Undo roll”, on a move by Ada"),
    ],
)
def test_the_table_sees_who_undid_what(device, words):
    party = Party().play("Ada", moves.Roll(Dice.AP)).undo(device)
    assert (party.news[0], party.standing) == (words, ("Ada", Step.ROLL))


def test_undoing_a_removal_does_not_blame_the_player_who_was_removed():
    party = Party(players=4).play("board", moves.Leave("Bo")).undo("Kai")
    assert party.news[0] == "Kai: “Undo leaving”"


def test_a_clue_once_read_stays_read():
    party = Party().draw_puzzle().play("Ada", moves.EndTurn(), moves.TakeClue("Ada")).undo("Ada")
    assert (party.standing, party.own("Ada").puzzle.clue) == (("Ada", Step.TRADE), "clue 1")


def test_a_clue_does_not_pass_to_another_puzzle():
    party = Party().draw_puzzle().play("board", moves.RedrawPuzzle("Ada"))
    party.play("Ada", moves.TakeClue("Ada")).undo("board")
    assert party.own("Ada").puzzle.clue is None
    assert party.undo("Ada").own("Ada").puzzle is None


def test_an_onlooker_cannot_undo():
    with refused(Why.TAKE_A_SEAT):
        Party().reach("draw").undo("onlooker")


@pytest.mark.parametrize("step", sorted(set(Step) - {Step.ROLL}))
def test_undoing_everything_puts_every_card_back_and_hushes_up_no_undo(step):
    party = Party()
    dealt, undos = party.game.cards, 0
    party.reach(step)
    while party.history.undoable:
        party.undo("Kai")
        undos += 1
    assert party.game.cards == dealt
    assert sum("Undo" in words for words in party.news) == undos > 0


def test_seats_that_changed_hands_since_the_move_stay_as_they_are():
    party = Party(seated=["Ada", "Kai"]).play("Ada", moves.Roll(Dice.AP)).sit("Noor", "Noor")
    party.play("board", Consent(party.claim("phone", "Kai"), agree=True)).play("Ada", Stand())
    party.claim("other", "Noor")
    party.undo("board")
    viewers = [party.viewer(device) for device in ("Ada", "Kai", "phone", "Noor", "other")]
    assert viewers == [Viewer(), Viewer(), Viewer("Kai"), Viewer("Noor"), Viewer(claims="Noor")]
    assert (party.standing, party.history.undoable) == (("Ada", Step.ROLL), None)


def test_a_player_who_was_removed_by_mistake_gets_back_seat_and_cards():
    party = Party(players=4).hold(Bo=[CASH, SOAP]).play("board", moves.Leave("Bo")).undo("Kai")
    assert party.own("Bo").hand == (CASH, SOAP)


def test_the_phone_of_an_undone_newcomer_is_free_to_sit_elsewhere():
    party = Party(seated=["Ada"]).play("board", moves.Join("Bo")).sit("phone", "Bo")
    party.claim("other", "Bo")
    party.undo("board")
    assert (party.viewer("phone"), party.view("board").cards.claims) == (Viewer(), ())
    assert party.play("board", moves.Join("Bo")).viewer("phone") == Viewer()
    assert party.sit("phone", "Kai").viewer("phone") == Viewer("Kai")


def test_undoing_a_new_game_brings_back_the_old_hands():
    party = Party().hold(Kai=[SOAP]).reach("over").play("board", moves.PlayAgain()).undo("Kai")
    assert (party.game.winner, party.hand("Kai")) == ("Ada", [SOAP])


@pytest.mark.parametrize("afterwards", [[], [Stand()]])
def test_undo_does_not_hand_a_seat_to_a_namesake(afterwards):
    party = Party(players=4).play("board", moves.Leave("Bo"), moves.Join("Bo")).sit("phone", "Bo")
    party.play("phone", *afterwards).undo("Ada").undo("Ada")
    assert (party.viewer("Bo"), party.viewer("phone")) == (Viewer("Bo"), Viewer())
