import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.pieces import Area
from companion.irongate.rules.refusal import Why
from tests.irongate.rules.party import Party, refused


def test_a_skipped_player_misses_one_turn():
    party = Party().play(moves.SkipTurn("Kai"))
    assert [party.play(moves.EndTurn()).game.turn.player for _ in range(3)] == ["Noor", "Ada", "Kai"]


def test_a_turn_that_has_not_begun_is_skipped_at_once_and_keeps_its_puzzle():
    party = Party().draw_puzzle().go_round().play(moves.SkipTurn("Ada"))
    assert party.standing == ("Kai", "roll")
    assert party.play(moves.EndTurn(), moves.EndTurn()).standing == ("Ada", "answer")


def test_a_turn_that_has_begun_is_played_out():
    party = Party().draw_puzzle().play(moves.SkipTurn("Ada"))
    assert party.standing == ("Ada", "trade")
    assert party.go_round().standing == ("Kai", "roll")


def test_play_goes_on_when_everyone_has_to_miss_a_turn():
    party = Party().draw_puzzle().play(*map(moves.SkipTurn, ("Ada", "Kai", "Noor")), moves.EndTurn())
    assert party.standing == ("Kai", "roll")
    assert not any(player.skips_next_turn for player in party.game.players)


def test_a_redrawn_puzzle_has_its_clue_unread():
    party = Party().draw_puzzle().play(moves.TakeClue("Ada"), moves.RedrawPuzzle("Ada"))
    assert not party.game.current.puzzle.took_clue


def test_prison_rules_are_written_once_and_can_be_struck():
    party = Party().play(*map(moves.AddPrisonRule, ("No props", "No sounds", "No props")))
    assert party.play(moves.StrikePrisonRule("No props")).game.prison_rules == ("No sounds",)


@pytest.mark.parametrize(
    ("made", "why"),
    [
        ([moves.MoveToken("Kai", Area.FREEDOM)], Why.FREEDOM_NEEDS_A_GATE),
        ([moves.MoveToken("Kai", Area.CELLBLOCK)], Why.ALREADY_THERE),
        ([moves.SkipTurn("Kai")] * 2, Why.ALREADY_SKIPPING),
        ([moves.AdjustHand("Kai")], Why.NO_CHANGE_OF_HAND),
        ([moves.StrikePrisonRule("No props")], Why.NO_SUCH_RULE),
        ([moves.AddPrisonRule(f"Rule {number}") for number in range(13)], Why.TOO_MANY_RULES),
    ],
)
def test_what_is_refused(made, why):
    with refused(why):
        Party().play(*made)
