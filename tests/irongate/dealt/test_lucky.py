"""Lucky cards. Kai sits to Ada's left, Bo to her right, and Noor opposite."""

from itertools import product
from random import Random

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.facts import HandChanged, ItemsPassed
from companion.irongate.rules.dealt.pack import RARITIES_FOR, WHOM_FOR, Deck, Verb
from companion.irongate.rules.dealt.places import Spot
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.moves import FulfilLucky
from companion.irongate.rules.pieces import Dice, Difficulty
from companion.irongate.rules.refusal import Why
from tests.irongate.dealt.packs import (
    BOOKS,
    BRUSH,
    CAKE,
    CASH,
    CLOTHES,
    NOODLES,
    PAPER,
    ROPE,
    SOAP,
    TORCH,
    lucky,
    pack,
)
from tests.irongate.dealt.party import Party
from tests.irongate.rules.party import refused

HANDS = {"Ada": [CASH, BOOKS, CAKE], "Kai": [CLOTHES, TORCH], "Noor": [PAPER, NOODLES], "Bo": [BRUSH]}


def draws(effects, chance=None, **hands):
    party = Party(pack(lucky=lucky(effects)), 4, chance=chance).hold(**{**HANDS, **hands})
    return party.play("Ada", moves.Roll(Dice.AA))


def changed_hands(party):
    return {name: party.hand(name) for name in party.game.names if party.hand(name) != HANDS[name]}


@pytest.mark.parametrize(
    ("effects", "hands"),
    [
        ("draw 2 rare", {"Ada": [CASH, BOOKS, SOAP, ROPE, CAKE]}),
        ("draw 1 common left", {"Kai": [CASH, CLOTHES, TORCH]}),
        ("draw 1 rare right", {"Bo": [BRUSH, ROPE]}),
        (
            "draw 1 common others",
            {"Kai": [CASH, CLOTHES, TORCH], "Noor": [CASH, PAPER, NOODLES], "Bo": [CASH, BRUSH]},
        ),
        ("discard 1 rare", {"Ada": [CASH, BOOKS]}),
        ("discard 3 common", {"Ada": [CAKE]}),
        ("discard 1 common random", {"Ada": [BOOKS, CAKE]}),
        ("discard 1 rare left", {"Kai": [CLOTHES]}),
        ("discard 2 any right", {"Bo": []}),
        ("discard 1 rare others", {"Kai": [CLOTHES], "Noor": [PAPER]}),
        ("give 1 rare left", {"Ada": [CASH, BOOKS], "Kai": [CLOTHES, TORCH, CAKE]}),
        ("give 1 common right random", {"Ada": [BOOKS, CAKE], "Bo": [CASH, BRUSH]}),
        ("take 1 rare left", {"Ada": [CASH, BOOKS, TORCH, CAKE], "Kai": [CLOTHES]}),
        ("take 2 any right", {"Ada": [CASH, BOOKS, BRUSH, CAKE], "Bo": []}),
        ("take 1 rare right", {}),
        (
            "take 1 rare others",
            {"Ada": [CASH, BOOKS, NOODLES, TORCH, CAKE], "Kai": [CLOTHES], "Noor": [PAPER]},
        ),
        ("swap 1 rare left", {"Ada": [CASH, BOOKS, TORCH], "Kai": [CLOTHES, CAKE]}),
        ("swap 1 rare right", {}),
        ("swap 2 common right", {"Ada": [BOOKS, BRUSH, CAKE], "Bo": [CASH]}),
        ("discard 1 rare; draw 1 rare", {"Ada": [CASH, BOOKS, ROPE]}),
    ],
)
def test_a_card_that_leaves_no_choice_takes_effect_at_once(effects, hands):
    party = draws(effects)
    assert party.own("Ada").question is None
    assert changed_hands(party) == hands
    party.play("Ada", FulfilLucky())
    assert changed_hands(party) == hands
    assert party.standing == ("Ada", Step.DRAW)


@pytest.mark.parametrize(
    ("effects", "items", "player", "hands"),
    [
        ("draw 1 rare chosen", (), "Noor", {"Noor": [PAPER, ROPE, NOODLES]}),
        ("discard 1 common", (BOOKS,), "", {"Ada": [CASH, CAKE]}),
        ("discard 2 any", (CAKE, CASH), "", {"Ada": [BOOKS]}),
        ("discard 1 rare chosen", (), "noor", {"Noor": [PAPER]}),
        ("give 1 common left", (BOOKS,), "", {"Ada": [CASH, CAKE], "Kai": [CLOTHES, BOOKS, TORCH]}),
        ("give 1 any right", (CAKE,), "Kai", {"Ada": [CASH, BOOKS], "Bo": [BRUSH, CAKE]}),
        ("give 1 common chosen", (BOOKS,), "Bo", {"Ada": [CASH, CAKE], "Bo": [BOOKS, BRUSH]}),
        ("take 1 rare chosen", (), "Noor", {"Ada": [CASH, BOOKS, NOODLES, CAKE], "Noor": [PAPER]}),
        ("swap 1 common left", (BOOKS,), "", {"Ada": [CASH, CLOTHES, CAKE], "Kai": [BOOKS, TORCH]}),
        ("swap 1 any chosen", (CAKE,), "Bo", {"Ada": [CASH, BOOKS, BRUSH], "Bo": [CAKE]}),
    ],
)
def test_a_card_waits_for_the_choice_that_it_leaves(effects, items, player, hands):
    party = draws(effects)
    asked = party.own("Ada").question
    assert (asked.count, asked.needs_player) == (len(items), "chosen" in effects)
    assert changed_hands(party) == {}
    party.play("Ada", FulfilLucky(items=items, player=player))
    assert changed_hands(party) == hands
    assert party.standing == ("Ada", Step.DRAW)


@pytest.mark.parametrize("verb", Verb)
@pytest.mark.parametrize("hand", [[], [CASH, BOOKS, ROPE, CAKE]])
def test_every_effect_that_a_pack_can_hold_is_played_to_its_end(verb, hand):
    for whom, rarity in product(WHOM_FOR[verb], RARITIES_FOR[verb]):
        party = draws(f"{verb} 1 {rarity} {whom}", Ada=hand)
        asked = party.own("Ada").question
        party.play("Ada", FulfilLucky(True, asked.items[: asked.count] if asked else (), "Noor"))
        assert party.standing == ("Ada", Step.PERFORM)
        assert party.game.cards.at(Deck.LUCKY, Spot.DISCARDS) == (0,)


@pytest.mark.parametrize(
    ("items", "player", "why"),
    [
        ((), "Kai", Why.PICK_SO_MANY),
        ((CASH, BOOKS), "Kai", Why.PICK_SO_MANY),
        ((CAKE,), "Kai", Why.WRONG_RARITY),
        ((CLOTHES,), "Kai", Why.NOT_IN_HAND),
        ((CASH,), "", Why.PICK_A_PLAYER),
        ((CASH,), "ada", Why.PICK_A_PLAYER),
        ((CASH,), "Zed", Why.NO_SUCH_PLAYER),
    ],
)
def test_a_choice_must_be_the_one_that_was_asked_for(items, player, why):
    with refused(why):
        draws("give 1 common chosen").play("Ada", FulfilLucky(items=items, player=player))


def test_a_card_asks_its_questions_one_after_another():
    party = draws("draw 1 rare; discard 1 rare; give 1 common left")
    assert party.own("Ada").question.items == (ROPE, CAKE)
    party.play("Ada", FulfilLucky(then_draw=True, items=(CAKE,)))
    assert party.standing == ("Ada", Step.LUCKY)
    party.play("Ada", FulfilLucky(then_draw=True, items=(BOOKS,)))
    assert changed_hands(party) == {"Ada": [CASH, ROPE], "Kai": [CLOTHES, BOOKS, TORCH]}
    assert party.standing == ("Ada", Step.PERFORM)


def test_a_chosen_player_is_chosen_once_for_the_whole_card():
    party = draws("take 1 rare chosen; draw 1 common chosen").play("Ada", FulfilLucky(player="Noor"))
    assert party.hand("Noor") == [CASH, PAPER]


def test_another_is_chosen_if_the_chosen_player_goes_home():
    party = draws("take 1 rare chosen; give 1 common chosen").play("Ada", FulfilLucky(player="Noor"))
    party.play("Noor", moves.Leave("Noor")).play("Ada", FulfilLucky(items=(BOOKS,), player="Bo"))
    assert party.hand("Bo") == [BOOKS, BRUSH]


def test_nobody_is_chosen_for_a_gift_from_an_empty_hand():
    assert draws("give 1 any chosen", Ada=[]).own("Ada").question is None


def test_a_theft_may_take_any_item():
    hands = {tuple(draws("take 1 any left", Random(seed)).hand("Kai")) for seed in range(12)}
    assert hands == {(CLOTHES,), (TORCH,)}


def test_the_table_sees_the_card_and_how_many_items_moved():
    party = draws("take 2 any left; discard 1 rare others")
    assert party.view("board").cards.lucky.name == "Luck 1"
    assert party.game.record[-2:] == (ItemsPassed("Kai", "Ada", 1, 1), HandChanged("Noor", 0, -1))


def test_only_a_double_brings_a_lucky_card():
    party = Party(pack(lucky=lucky("draw 1 rare"))).play("Ada", moves.Roll(Dice.AP))
    assert (party.view("Ada").cards.lucky, party.hand("Ada")) == (None, [CASH] * 3)


def test_the_next_players_card_starts_from_its_first_effect():
    party = draws("draw 1 rare").play("Ada", FulfilLucky(then_draw=True)).play("board", moves.SkipTurn("Kai"))
    party.play("Ada", moves.Perform(Difficulty.EASY), moves.Guessed(), moves.EndTurn())
    assert party.play("Noor", moves.Roll(Dice.PP)).hand("Noor") == [PAPER, SOAP, NOODLES]


def test_a_card_goes_on_when_an_override_leaves_nothing_to_pick():
    party = draws("discard 1 common; draw 1 rare").play("board", moves.AdjustHand("Ada", common=-1))
    assert party.hand("Ada") == [ROPE, CAKE]
    assert party.play("Ada", FulfilLucky()).standing == ("Ada", Step.DRAW)
