"""Playing a log from a file again, to be sure that a game could have written it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from django.utils.translation import gettext as _

from companion.tables.game import AnyGame
from companion.tables.transfer.files import Damaged, TooLarge
from companion.tables.transfer.moves import SavedMove, facts_of

MOST_MOVES = 10_000
# Each undo folds some facts again, so a small file could otherwise keep the server busy for long.
MOST_FOLDS = 50_000

# Folds a fact into a state as the game does, but raises ValueError if no game could have gone that way.
CarefulEvolve = Callable[[Any, Any], Any]


def replay(moves: Sequence[SavedMove], game: AnyGame, evolve: CarefulEvolve) -> Any:
    """The state after these moves. Every earlier one is checked too, since Undo can bring it back."""
    if len(moves) > MOST_MOVES:
        raise TooLarge(_("It has more moves than any game could need."))
    if not moves:
        raise Damaged(_("It has no moves."))
    table = _Replay(game, evolve, game.initial_state)
    undos = {move.undone_by for move in moves}
    undone_by: dict[int, int] = {}
    for version, move in enumerate(moves):
        try:
            if version in undos:
                undone_by[table.undo(facts_of(move, game))] = version
            else:
                table.play(version, facts_of(move, game))
        except (ValueError, LookupError, StopIteration) as error:
            raise Damaged(_("Move %(number)d cannot have been played.") % {"number": version}) from error
    if any(move.undone_by != undone_by.get(version) for version, move in enumerate(moves)):
        raise Damaged(_("Its moves were not undone in order."))
    return table.state


@dataclass
class _Replay:
    """A game played again. Undo steps back to a remembered state, which is quicker than a whole new fold."""

    game: AnyGame
    evolve: CarefulEvolve
    state: Any
    survivors: list[Any] = field(default_factory=list)
    # For each move that Undo can reach: its version, the state before it, and how many survivors that had.
    undoable: list[tuple[int, Any, int]] = field(default_factory=list)
    folds: int = 0

    def play(self, version: int, facts: Sequence[Any]) -> None:
        surviving = list(filter(self.game.survives_undo, facts))
        if version and len(surviving) < len(facts):
            self.undoable.append((version, self.state, len(self.survivors)))
        self.survivors += surviving
        self._fold(facts)

    def undo(self, facts: Sequence[Any]) -> int:
        """Gives the version that it undid."""
        if not all(map(self.game.survives_undo, facts)):
            raise ValueError("An undo adds only facts that survive undo")
        version, self.state, survivors_then = self.undoable.pop()
        self.survivors += facts
        self._fold(self.survivors[survivors_then:])
        return version

    def _fold(self, facts: Sequence[Any]) -> None:
        self.folds += len(facts)
        if self.folds > MOST_FOLDS:
            raise TooLarge(_("It has more moves than any game could need."))
        self.state = reduce(self.evolve, facts, self.state)
