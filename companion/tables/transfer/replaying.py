"""Playing a log from a file again, to be sure that a game could have written it."""

import time
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from django.utils.translation import gettext as _

from companion.tables import limits
from companion.tables.game import AnyGame
from companion.tables.transfer.files import Damaged, TooLong
from companion.tables.transfer.moves import SavedMove, facts_of

# Folds a fact into a state as the game does, but raises ValueError if no game could have gone that way.
CarefulEvolve = Callable[[Any, Any], Any]


def replay(
    moves: Sequence[SavedMove],
    game: AnyGame,
    evolve: CarefulEvolve,
    is_sound: Callable[[Any], bool] = lambda fact: True,
) -> Any:
    """The state after these moves, in one pass through every state that Undo can bring back.

    A fact that was undone is never folded again, so it only has to be sound in itself.
    """
    _check_length(moves)
    undos = {move.undone_by for move in moves}
    undoable: list[int] = []
    undone_by: dict[int, int] = {}
    state, deadline = game.initial_state, time.monotonic() + limits.SECONDS_TO_REPLAY
    for version, move in enumerate(moves):
        if time.monotonic() > deadline:
            raise TooLong
        try:
            facts = facts_of(move, game)
            lasting = list(filter(game.survives_undo, facts))
            if not all(map(is_sound, facts)) or (version in undos and lasting != facts):
                raise ValueError("No such move has these facts")
            if version in undos:
                undone_by[undoable.pop()] = version
            elif version and lasting != facts:
                undoable.append(version)
            state = reduce(evolve, facts if move.undone_by is None else lasting, state)
        except (ValueError, LookupError, StopIteration, OverflowError) as error:
            raise Damaged(_("Move %(number)d cannot have been played.") % {"number": version}) from error
    if any(move.undone_by != undone_by.get(version) for version, move in enumerate(moves)):
        raise Damaged(_("Its moves were not undone in order."))
    return state


def _check_length(moves: Sequence[SavedMove]) -> None:
    if not moves:
        raise Damaged(_("It has no moves."))
    if len(moves) > limits.MOVES_IN_A_LOG or sum(len(move.facts) for move in moves) > limits.FACTS_IN_A_FILE:
        raise TooLong
