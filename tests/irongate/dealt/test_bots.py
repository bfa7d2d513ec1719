"""A quick sample of `make balance`, and proof that its checks can fail."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.balance import table as table_module
from benchmarks.balance.__main__ import main
from benchmarks.balance.bot import SKILLS
from benchmarks.balance.difficulty import measure_card
from benchmarks.balance.outcome import Outcome, Stay, outcome_of
from benchmarks.balance.pack_file import SHIPPED, load_pack
from benchmarks.balance.series import ALTERNATES, TABLE_SIZES, Series, play_series
from benchmarks.balance.table import BrokenGame, Table
from benchmarks.balance.targets import verdicts
from companion.irongate.rules.dealt.evolve import evolve
from companion.irongate.rules.dealt.pack import GATE_DECKS, Deck, ItemCount
from companion.irongate.rules.dealt.places import Pile, Spot
from companion.irongate.rules.facts import Options, Rolled
from companion.irongate.rules.pieces import COMMON, Area, Item

AVERAGE = SKILLS["average"]


@pytest.fixture(scope="module")
def pack():
    return load_pack(SHIPPED, players=8)


def four_bots(pack):
    return Table(pack, 4, Options(), AVERAGE, Random(1))


@pytest.mark.parametrize("players", TABLE_SIZES)
@pytest.mark.parametrize(
    ("seed", "options"),
    [(1, Options()), (2, Options()), (3, ALTERNATES[0])],
    ids=["standard", "standard again", "alternate"],
)
def test_every_game_ends_with_no_card_made_or_lost(pack, players, seed, options):
    table = Table(pack, players, options, AVERAGE, Random(seed))

    table.play()  # counts the cards after every move

    assert table.game.player(table.game.winner).area is Area.FREEDOM


def test_every_fifth_game_of_a_series_has_alternate_rules(pack):
    series = play_series(pack, games=5, seed=1, skill=AVERAGE, sizes=[3])

    assert [game.is_standard for game in series.outcomes] == [True, True, True, True, False]


def test_bots_finish_although_items_sell_out(pack):
    scarce = replace(pack, item_counts=tuple(ItemCount(item, 5 if item in COMMON else 3) for item in Item))
    table = Table(scarce, 6, Options(), AVERAGE, Random(1))

    table.play()

    assert table.met_sold_out
    assert outcome_of(table).ran_short


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda cards: cards[1:], r"lost \[0\], made \[\]"),
        (lambda cards: (*cards, 0), r"lost \[\], made \[0\]"),
        (lambda cards: (1, *cards[1:]), r"lost \[0\], made \[1\]"),
    ],
    ids=["lost", "duplicated", "both, so that the count is right"],
)
def test_a_lost_or_duplicated_card_is_caught_at_once(pack, monkeypatch, tamper, fault):
    def faulty_evolve(game, fact):
        game, pile = evolve(game, fact), Pile(Deck.ACTION, Spot.DECK)
        if not isinstance(fact, Rolled):
            return game
        piles = {**game.cards.piles, pile: tamper(game.cards.piles[pile])}
        return replace(game, dealt=replace(game.cards, piles=piles))

    monkeypatch.setattr(table_module, "evolve", faulty_evolve)

    with pytest.raises(BrokenGame, match=f"after move 1, action cards: {fault}"):
        four_bots(pack).play()


def test_a_game_that_does_not_end_fails_the_series(pack, monkeypatch):
    monkeypatch.setattr(table_module, "MOVE_LIMIT", 20)

    series = play_series(pack, games=1, seed=1, skill=AVERAGE, sizes=[3])

    assert series.failures == ["game 1, 3 players: no winner after 20 moves"]
    assert not next(verdicts(pack, series, [3])).is_met


def test_every_turn_is_spent_in_front_of_one_gate_card(pack):
    table = four_bots(pack)
    table.play()

    assert sum(stay.turns for stay in outcome_of(table).stays) == table.game.turn.number


def test_holders_who_never_pass_make_a_card_harder():
    passed, stuck = Stay(Deck.GATE_1, 0, turns=2, passed=True), Stay(Deck.GATE_1, 0, turns=5, passed=False)

    assert measure_card((Item.CASH,), [passed] * 10).turns == 2
    assert measure_card((Item.CASH,), [passed] * 10 + [stuck] * 2).turns == 3


@pytest.mark.parametrize(
    ("changes", "missed"),
    [
        ({}, []),
        ({"rounds": 7}, ["8 to 14 rounds"]),
        ({"rounds": 15}, ["8 to 14 rounds"]),
        ({"ran_short": True}, ["items run short"]),
        ({"stays": (Stay(Deck.GATE_2, 0, turns=1, passed=True),)}, ["gate 2's easiest card"]),
    ],
)
def test_each_target_can_be_missed(pack, changes, missed):
    even = tuple(Stay(gate, card, 4, passed=True) for gate in GATE_DECKS for card in range(pack.sizes[gate]))
    fine = Outcome(4, is_standard=True, moves=300, rounds=11, winning_seat=0, ran_short=False, stays=even)
    series = Series([fine] * 10 + [replace(fine, **changes)] * 20)

    unmet = [verdict.target for verdict in verdicts(pack, series, [4]) if not verdict.is_met]

    assert len(unmet) == len(missed)
    assert all(words in target for words, target in zip(missed, unmet, strict=True))


def test_the_command_fails_when_too_few_games_were_played_to_judge(capsys):
    assert main(["--games", "1"]) == 1
    assert "too few passes to judge by" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "Cannot read"),
        ("deck,card\nitem,x\n", "Row 2, column card"),
        ("deck,card,name,count\nitem,1,cash,30\n", "The gate 1 deck has 0 cards, and needs 8."),
    ],
)
def test_the_command_explains_a_bad_file(tmp_path, capsys, text, message):
    path = tmp_path / "pack.csv"
    if text:
        path.write_text(text)

    assert main([str(path)]) == 2
    assert message in capsys.readouterr().err
