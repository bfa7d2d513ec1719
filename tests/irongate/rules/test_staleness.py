import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.pieces import Area, Dice
from companion.irongate.rules.staleness import is_stale
from tests.irongate.rules.party import Party

NEXT = moves.EndTurn()


@pytest.mark.parametrize(
    ("move", "meanwhile", "stale"),
    [
        (NEXT, [NEXT], True),
        (NEXT, [NEXT] * 3, True),
        (NEXT, [moves.Roll(Dice.AA), moves.StartTimer()], False),
        (moves.PassGate(), [moves.PassGate()], True),
        (moves.PassGate(), [moves.MoveToken("Kai", Area.OFFICE)], True),
        (moves.Roll(), [moves.Roll()], True),
        (moves.Roll(), [moves.TakeClue("Ada"), moves.StartTimer()], False),
        (moves.StartTimer(), [NEXT], True),
        (moves.TakeClue("Ada"), [NEXT], False),
        (moves.TakeClue("Ada"), [moves.RedrawPuzzle("Ada")], True),
        (moves.AddPrisonRule("No props"), [NEXT], False),
    ],
)
def test_a_move_is_stale_only_if_it_would_now_mean_something_else(move, meanwhile, stale):
    party = Party().draw_puzzle().play(NEXT)
    then = party.game
    assert is_stale(move, then, party.play(*meanwhile).game) is stale
