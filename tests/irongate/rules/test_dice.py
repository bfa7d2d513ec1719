from collections import Counter

import pytest

from companion.irongate.rules import facts, moves
from companion.irongate.rules.pieces import Dice, Kind
from companion.irongate.rules.refusal import Why
from tests.irongate.rules.party import Party, refused


def test_each_die_is_a_or_p_with_even_odds():
    rolls = Counter(Party(seed=seed).play(moves.Roll()).game.turn.dice for seed in range(2000))
    assert {dice: round(count / 500) for dice, count in rolls.items()} == {"AA": 1, "AP": 2, "PP": 1}


def test_a_turn_has_one_roll():
    with refused(Why.DRAW_FIRST):
        Party().play(moves.Roll(Dice.AP), moves.Roll())


@pytest.mark.parametrize(("kind", "phase"), [(Kind.ACTION, "action"), (Kind.PUZZLE, "trade")])
def test_a_mixed_roll_is_a_choice_with_no_lucky_card(kind, phase):
    party = Party().play(moves.Roll(Dice.AP))
    with refused(Why.DRAW_FIRST):
        party.play(moves.FulfilLucky())
    assert party.play(moves.Draw(kind)).standing == ("Ada", phase)


@pytest.mark.parametrize(
    ("dice", "kind", "other"), [(Dice.AA, Kind.ACTION, Kind.PUZZLE), (Dice.PP, Kind.PUZZLE, Kind.ACTION)]
)
def test_a_double_is_a_lucky_card_and_then_its_own_kind(dice, kind, other):
    party = Party().play(moves.Roll(dice))
    with refused(Why.LUCKY_FIRST):
        party.play(moves.Draw(kind))
    party.play(moves.FulfilLucky())
    with refused(Why.DICE_SAY_OTHERWISE):
        party.play(moves.Draw(other))
    in_one_tap = Party().play(moves.Roll(dice), moves.FulfilLucky(then_draw=True))
    assert party.play(moves.Draw(kind)).game == in_one_tap.game


def test_puzzle_choice_draws_three():
    assert Party(puzzle_choice=True).draw_puzzle().game.record[-1] == facts.PuzzleDrawn("Ada", out_of=3)


def test_fate_sets_the_difficulty_by_its_die():
    fates = {Party(seed=seed, let_fate_decide=True).draw_action().game.turn.fate for seed in range(60)}
    by_die = {fate.die: fate.difficulty for fate in fates}
    assert by_die == {1: "easy", 2: "easy", 3: "medium", 4: "medium", 5: "hard", 6: "hard"}
