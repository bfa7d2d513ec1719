import pytest

from companion.irongate.rules import moves
from companion.irongate.rules.facts import Options
from companion.irongate.rules.pieces import Area
from companion.irongate.rules.refusal import Why
from companion.irongate.rules.seating import open_game
from tests.irongate.rules.party import NAMES, Party, refused


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (["Ada", "Kai", " ", "\u200b"], Why.TOO_FEW_PLAYERS),
        ([*NAMES, "Zed"], Why.TOO_MANY_PLAYERS),
        (["Ada", "Kai", " ADA "], Why.NAME_TAKEN),
        (["Zoé", "Kai", "Zoe\u0301"], Why.NAME_TAKEN),
        (["Ada", "Kai", "N" * 41], Why.NAME_TOO_LONG),
    ],
)
def test_who_cannot_play(names, why):
    with refused(why):
        open_game(names, Options())


def test_the_first_name_starts_and_play_goes_round():
    party = Party()
    assert [party.play(moves.EndTurn()).game.turn.player for _ in range(3)] == ["Kai", "Noor", "Ada"]
    assert party.game.turn.round == 2


def test_a_late_player_starts_in_the_cellblock_at_the_seat_named():
    party = Party().play(moves.PassGate(), moves.Join("Zed", after="Kai"), moves.Join("Yan"))
    assert party.game.names == ("Ada", "Kai", "Zed", "Noor", "Yan")
    assert party.play(moves.EndTurn()).game.current.area == "cellblock"


def test_joining_and_leaving_keep_three_to_eight_distinct_players():
    for party, move, why in [
        (Party(8), moves.Join("Zed"), Why.TOO_MANY_PLAYERS),
        (Party(), moves.Join("kai"), Why.NAME_TAKEN),
        (Party(), moves.Join("\u200b"), Why.NAME_MISSING),
        (Party(), moves.Leave("Kai"), Why.LAST_THREE_STAY),
    ]:
        with refused(why):
            party.play(move)


def test_leaving_passes_the_turn_on_only_if_it_was_the_leavers():
    assert Party(4).perform().play(moves.Leave("Ada")).standing == ("Kai", "roll")
    assert Party(4).perform().play(moves.Leave("Kai")).standing == ("Ada", "action")


def test_a_newcomer_gets_a_token_that_is_free():
    party = Party(4).play(moves.Leave("Kai"), moves.Join("Zed"))
    assert [player.token for player in party.game.players] == [0, 2, 3, 1]


def test_playing_again_keeps_the_players_and_their_house_rules():
    party = Party(puzzle_choice=True).play(
        moves.AddPrisonRule("No props"), moves.MoveToken("Kai", Area.OFFICE)
    )
    with refused(Why.GAME_NOT_OVER):
        party.play(moves.PlayAgain())
    party.draw_puzzle().play(moves.EndTurn(), moves.PassGate(), moves.PlayAgain())
    assert party.standing == ("Ada", "roll")
    assert party.game.players == Party().game.players
    assert (party.game.prison_rules, party.game.options.puzzle_choice) == (("No props",), True)
