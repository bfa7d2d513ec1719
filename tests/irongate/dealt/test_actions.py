"""Action cards: the words, the rewards, and the Rare that is kept."""

from random import Random

import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.dealt.moves import Keep
from companion.irongate.rules.dealt.pack import Manner
from companion.irongate.rules.dealt.steps import Step
from companion.irongate.rules.pieces import Difficulty
from companion.irongate.rules.refusal import Why
from tests.irongate.dealt.packs import CASH, ROPE, SOAP, actions, pack
from tests.irongate.dealt.party import Party
from tests.irongate.rules.party import refused

DEALT = [CASH] * 3


def test_the_performer_alone_has_the_three_words_and_only_until_the_guess():
    party = Party().draw_action()
    assert dict(party.own("Ada").words) == {"easy": "easy 1", "medium": "medium 1", "hard": "hard 1"}
    assert party.own("Kai").words == ()
    party.play("Ada", moves.Perform(Difficulty.EASY), moves.Guessed("Kai"))
    assert party.own("Ada").words == ()


@pytest.mark.parametrize(
    ("difficulty", "guesser", "for_ada", "for_kai"),
    [
        (Difficulty.EASY, "Kai", [CASH], [CASH]),
        (Difficulty.MEDIUM, "Kai", [ROPE], [CASH]),
        *((difficulty, "", [], []) for difficulty in Difficulty),
    ],
)
@pytest.mark.parametrize("device", ["Ada", "board"])
def test_rewards_are_dealt(difficulty, guesser, for_ada, for_kai, device):
    party = Party().perform(difficulty).play(device, moves.Guessed(guesser))
    assert [party.hand(name) for name in party.game.names] == [DEALT + for_ada, DEALT + for_kai, DEALT]
    assert party.standing == ("Ada", Step.TRADE)


@pytest.mark.parametrize(("card", "kept", "given"), [(1, ROPE, SOAP), (2, SOAP, ROPE)])
def test_after_a_hard_action_the_performer_keeps_one_rare_and_the_guesser_gets_the_other(card, kept, given):
    party = Party().perform(Difficulty.HARD).play("Ada", moves.Guessed("Noor"))
    assert (party.own("Ada").choice, party.own("Noor").choice) == ((ROPE, SOAP), ())
    assert party.hand("Ada") == party.hand("Noor") == DEALT
    party.play("Ada", Keep(card))
    assert [party.hand(name) for name in party.game.names] == [[*DEALT, kept], DEALT, [*DEALT, given]]
    with refused(Why.NOTHING_TO_KEEP):
        party.play("Ada", Keep(1))


@pytest.mark.parametrize("card", [-1, 0, 3])
def test_only_a_card_that_was_drawn_is_kept(card):
    with refused(Why.NO_SUCH_CARD):
        Party().reach("keep").play("Ada", Keep(card))


def test_the_rare_of_a_guesser_who_went_home_is_discarded():
    party = Party(players=4).reach("keep").play("Kai", moves.Leave("Kai")).play("Ada", Keep(1))
    assert [party.hand(name) for name in party.game.names] == [[*DEALT, ROPE], DEALT, DEALT]


def test_the_card_says_whether_to_act_or_draw():
    party = Party(pack(actions=actions(1, Manner.DRAW))).draw_action()
    with refused(Why.CARD_SAYS_OTHERWISE):
        party.play("Ada", moves.Perform(Difficulty.EASY, Manner.ACT))
    assert not party.view("board").cards.is_drawing
    party.play("Ada", moves.Perform(Difficulty.EASY))
    assert party.view("board").cards.is_drawing
    assert party.game.timer is not None
    party.play("board", moves.Guessed("Kai"))
    assert not party.view("board").cards.is_drawing


@pytest.mark.parametrize(("chosen", "manner"), [(Manner.DRAW, Manner.DRAW), (None, Manner.ACT)])
def test_action_choice_lets_the_performer_pick(chosen, manner):
    party = Party(action_choice=True).draw_action()
    assert party.view("board").cards.manner is None
    assert party.play("Ada", moves.Perform(Difficulty.EASY, chosen)).view("board").cards.manner is manner


def test_fate_decides_the_word_and_so_the_reward():
    parties = [Party(chance=Random(seed), let_fate_decide=True).draw_action() for seed in range(12)]
    by_fate = {party.game.turn.fate.difficulty: party for party in parties}
    assert set(by_fate) == set(Difficulty)
    with refused(Why.FATE_SAYS_OTHERWISE):
        by_fate[Difficulty.EASY].play("Ada", moves.Perform(Difficulty.HARD))
    hard = by_fate[Difficulty.HARD].play("Ada", moves.Perform(), moves.Guessed("Kai"))
    assert hard.standing == ("Ada", Step.KEEP)


def test_the_guesser_gets_a_rare_even_if_the_performer_goes_home():
    party = Party(players=4).reach("keep").play("board", moves.Leave("Ada"))
    assert party.hand("Kai") == [*DEALT, SOAP]
