"""The deal, and decks that run low."""

from random import Random

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.facts import DeckRanOut
from companion.irongate.rules.dealt.pack import GATE_DECKS, Deck, GateCard
from companion.irongate.rules.dealt.places import Spot
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.pieces import COMMON, Area, Dice, Difficulty, Item
from companion.irongate.rules.refusal import Why
from tests.irongate.dealt.packs import BOOKS, CASH, ROPE, actions, gates, pack, puzzles, stock
from tests.irongate.dealt.party import WAYS_TO, Party
from tests.irongate.rules.party import refused

VARIED = pack(
    item_counts=stock(*((item, 8) for item in Item)),
    gates=tuple(GateCard(gate, (item,) * gate) for gate in (1, 2, 3, 4) for item in Item),
)


@pytest.mark.parametrize("players", [3, 8])
def test_everyone_is_dealt_three_common_items_and_a_card_for_each_gate(players):
    party = Party(VARIED, players, chance=Random(1))
    for name in party.game.names:
        own = party.own(name)
        assert [item in COMMON for item in own.hand] == [True] * 3
        assert [(gate.into, len(gate.price)) for gate in own.gates] == list(
            zip(list(Area)[1:], (1, 2, 3, 4), strict=True)
        )
    assert party.standing == ("Ada", Step.ROLL)


def test_any_card_can_be_dealt():
    dealt = [Party(VARIED, seated=(), chance=Random(seed)).game.cards for seed in range(80)]
    assert {item for cards in dealt for item in cards.hand("Ada")} == set(COMMON)
    assert {cards.price(Deck.GATE_1, "Ada") for cards in dealt} == {(item,) for item in Item}


def test_an_undone_draw_does_not_tell_what_comes_next():
    party = Party(chance=Random(1)).draw_action()
    words = set()
    for _ in range(20):
        words.add(party.own("Ada").words)
        party.undo("Ada").undo("Ada").draw_action()
    assert len(words) == 3


@pytest.mark.parametrize(
    "changes",
    [
        {"item_counts": stock((CASH, 8), (ROPE, 20))},
        {"gates": gates(*[(CASH,)] * 4, players=2)},
        {"gates": gates(*[(CASH,)] * 3)},
        {"actions": ()},
        {"puzzles": puzzles(2)},
    ],
)
def test_a_pack_with_too_few_cards_is_not_dealt(changes):
    with refused(Why.PACK_TOO_SMALL):
        Party(pack(**changes))


def test_the_smallest_pack_is_dealt_to_its_last_card():
    cards = Party(pack(item_counts=stock((CASH, 9)), gates=gates(*[(CASH,)] * 4, players=3))).game.cards
    assert [cards.at(deck, Spot.DECK) for deck in (Deck.COMMON, *GATE_DECKS)] == [()] * 5


def test_every_action_comes_once_before_the_deck_is_rebuilt():
    party, words = Party(pack(actions=actions(4)), chance=Random(2)), []
    for _ in range(8):
        party.perform()
        words.append(party.own(party.game.turn.player).words[0][1])
        party.take_turn(moves.Guessed(), moves.EndTurn())
    assert sorted(words[:4]) == sorted(words[4:]) == ["easy 1", "easy 2", "easy 3", "easy 4"]


def test_an_empty_item_deck_is_rebuilt_from_its_discards():
    party = Party(pack(item_counts=stock((BOOKS, 3), (CASH, 6), (ROPE, 1)))).reach_trading()
    party.play("Ada", moves.TradeAtCommissary((BOOKS,) * 3, ROPE), moves.EndTurn())
    party.perform().play("Kai", moves.Guessed("Noor"))
    assert party.hand("Kai") == party.hand("Noor") == [CASH, CASH, CASH, BOOKS]


def test_with_no_discards_either_the_draw_says_so_and_takes_nothing():
    party = Party(pack(item_counts=stock((CASH, 10)))).perform().play("Ada", moves.Guessed("Kai"))
    assert (len(party.hand("Ada")), len(party.hand("Kai"))) == (4, 3)
    assert party.game.record[-1] == DeckRanOut("Kai", Deck.COMMON)
    assert party.standing == ("Ada", Step.TRADE)


@pytest.mark.parametrize("rares", [0, 1])
def test_a_hard_action_leaves_no_choice_without_two_rares(rares):
    party = Party(pack(item_counts=stock((CASH, 9), (ROPE, rares))))
    party.perform(Difficulty.HARD).play("Ada", moves.Guessed("Kai"))
    assert (party.hand("Ada").count(ROPE), party.hand("Kai").count(ROPE)) == (rares, 0)
    assert DeckRanOut("Ada", Deck.RARE) in party.game.record
    assert party.standing == ("Ada", Step.TRADE)


def test_a_pack_without_lucky_cards_still_plays_a_double():
    party = Party(pack(lucky=())).play("Ada", moves.Roll(Dice.PP), moves.FulfilLucky(then_draw=True))
    assert DeckRanOut("Ada", Deck.LUCKY) in party.game.record
    assert party.own("Ada").puzzle.question == "question 1"


def test_the_table_is_told_when_real_dice_are_entered():
    assert "real dice" in Party().play("Ada", moves.Roll(Dice.AP)).news[0]
    assert "real dice" not in " ".join(Party().play("Ada", moves.Roll()).news)


def test_the_tests_have_a_way_to_every_step():
    assert [Party().reach(step).standing[1] for step in WAYS_TO] == list(WAYS_TO)
    assert set(WAYS_TO) == set(Step)


@pytest.mark.parametrize("step", sorted(set(Step) - {Step.TRADE}))
@pytest.mark.parametrize("move", [moves.EndTurn(), moves.PassGate(), moves.TradeAtCommissary((ROPE,), CASH)])
def test_no_step_is_dodged_by_ending_the_turn(step, move):
    party = Party().hold(Ada=[CASH, CASH, ROPE]).reach(step)
    reasons = {"say": Why.ANSWER_FIRST, "judge": Why.ANSWER_FIRST, "over": Why.GAME_IS_OVER}
    reasons |= {"perform": Why.ACTION_FIRST, "guess": Why.ACTION_FIRST}
    with refused(reasons.get(step) or Why[f"{step.name}_FIRST"]):
        party.play("Ada", move)
