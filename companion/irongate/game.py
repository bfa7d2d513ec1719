"""Escape from Iron Gate, as a table sees it: the rules, joined to the dice, the lists and the words."""

from collections.abc import Sequence
from datetime import datetime
from random import Random, SystemRandom
from typing import Any, get_args

from companion.irongate import listing
from companion.irongate.rules import staleness
from companion.irongate.rules.decide import decide
from companion.irongate.rules.evolve import evolve
from companion.irongate.rules.facts import Fact, GameOpened, GatePassed
from companion.irongate.rules.moves import Move
from companion.irongate.rules.pieces import Area
from companion.irongate.rules.refusal import Refusal
from companion.irongate.rules.state import Game
from companion.irongate.rules.view import TableView, view
from companion.irongate.wording import refusals, undoing
from companion.tables import game as tables
from companion.tables.models import Table


class IronGate:
    name = "irongate"
    page_template = "irongate/page.html"
    fragment_template = "irongate/table.html"
    fact_types: Sequence[type] = get_args(Fact)
    initial_state = Game()

    evolve = staticmethod(evolve)
    is_stale = staticmethod(staleness.is_stale)
    undo_label = staticmethod(undoing.label)
    project = staticmethod(listing.project)

    def materials(self, table: Table) -> Random:
        return SystemRandom()

    def viewer(self, state: Game, browser: str) -> str:
        """The secrets are on the real cards, so everyone sees the same."""
        return ""

    def decide(
        self, state: Game, move: Move, chance: Random, viewer: str, now: datetime
    ) -> tables.Outcome[Fact]:
        try:
            return tables.Outcome(decide(state, move, chance, now))
        except Refusal as refusal:
            raise refusals.in_words(refusal) from refusal

    def survives_undo(self, fact: Fact) -> bool:
        return False

    def after_undo(self, before: Game, after: Game, now: datetime) -> Sequence[Fact]:
        return ()

    def starts_story(self, fact: Fact) -> bool:
        """So that the limit on moves holds for each game, however often a table plays again."""
        return isinstance(fact, GameOpened)

    def ends_story(self, fact: Fact) -> bool:
        return isinstance(fact, GatePassed) and fact.into is Area.FREEDOM

    def view(self, state: Game, chance: Random, viewer: str, now: datetime) -> TableView:
        return view(state)

    def as_json(self, view: TableView) -> dict[str, Any]:
        """These names are public: add to them, but never rename or remove one."""
        return {
            "turn": view.turn.player,
            "phase": view.turn.phase.value,
            "winner": view.winner,
            "players": [{"name": each.name, "area": each.area.value} for each in view.players],
            "rewards": [
                {"player": one.player, "common": one.common, "rare": one.rare} for one in view.rewards
            ],
        }


IRON_GATE: tables.Game[Game, Fact, Move, Random, TableView] = IronGate()
