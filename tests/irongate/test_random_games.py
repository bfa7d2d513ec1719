"""Seeded games of random moves, through the table's own history and stored format."""

from itertools import product
from random import Random

import pytest

from companion.irongate.game import IRON_GATE
from companion.irongate.rules import moves
from companion.irongate.rules.facts import Options
from companion.irongate.rules.pieces import Area, Difficulty, Item, Kind
from companion.irongate.rules.referee import decide
from companion.irongate.rules.refusal import Refusal
from companion.irongate.rules.seating import open_game
from companion.irongate.rules.view import view
from companion.irongate.wording import news, refusals
from companion.tables import storing
from companion.tables.history import Entry, History
from tests.irongate.rules.party import NAMES, NOW

MOST_MOVES = 3000


def offered(table):
    """The guided steps that the screen shows."""
    others = [player.name for player in table.others]
    free_choices = [moves.PassGate(), moves.PassGate(), moves.TradeWith(others[0])]
    return {
        "answer": [moves.Answer(True), moves.Answer(False)],
        "roll": [moves.Roll()],
        "lucky": [moves.FulfilLucky(), moves.FulfilLucky(then_draw=True)],
        "draw": [*map(moves.Draw, table.kinds)],
        "action": [*map(moves.Guessed, ["", *others])]
        if table.turn.difficulty
        else [*map(moves.Perform, table.difficulties)],
        "trade": [
            moves.EndTurn(),
            moves.TradeAtCommissary((Item.CAKE,), Item.ROPE),
            *([] if table.is_bound_to_commissary else free_choices),
        ],
    }[table.turn.phase]


def any_move(chance):
    name = chance.choice(NAMES)
    by_name = (moves.TakeClue, moves.SkipTurn, moves.RedrawPuzzle, moves.Join, moves.Leave, moves.Guessed)
    return chance.choice(
        [
            *(
                move(name)
                for move in (*by_name, moves.TradeWith, moves.AddPrisonRule, moves.StrikePrisonRule)
            ),
            *(
                move()
                for move in (moves.StartTimer, moves.StopTimer, moves.EndTurn, moves.Roll, moves.PlayAgain)
            ),
            moves.Draw(chance.choice(list(Kind))),
            moves.Perform(chance.choice(list(Difficulty))),
            moves.MoveToken(name, chance.choice(list(Area))),
            moves.AdjustHand(name, chance.randint(-2, 2), chance.randint(-2, 2)),
            moves.TradeAtCommissary(tuple(chance.choices(list(Item), k=chance.randint(1, 3))), Item.SOAP),
        ]
    )


def after(history, move, chance):
    facts = tuple(decide(history.state, move, chance, NOW))
    assert storing.from_json(storing.to_json(facts), IRON_GATE) == facts
    return history.followed_by(Entry(history.version + 1, facts)) if facts else history


def after_anything(history, chance):
    try:
        return after(history, any_move(chance), chance)
    except Refusal as refusal:
        assert refusals.in_words(refusal).notice.title  # noqa: PT017
        return history


@pytest.mark.parametrize(("seed", "switches"), list(enumerate(product([False, True], repeat=5))))
def test_a_game_never_gets_stuck_and_undo_restores_the_state_before(seed, switches):
    chance = Random(seed)
    opened = open_game(NAMES[: 3 + seed % 6], Options(*switches))
    history = History.fold(IRON_GATE, (Entry(0, tuple(opened)),))
    while not history.state.winner:
        assert history.version < MOST_MOVES
        before = history
        if chance.random() < 0.3:
            history = after_anything(history, chance)
        else:
            history = after(history, chance.choice(offered(view(history.state))), chance)
        if history is not before and chance.random() < 0.05:
            history = history.undoing(history.undoable)
            assert history.state == before.state
        assert 3 <= len({player.token for player in history.state.players}) == len(history.state.players) <= 8
    assert [each.name for each in history.state.players if each.area == "freedom"] == [history.state.winner]
    assert all("%(" not in each.words for each in news.newest_first(history.state.record))
