"""The log is a stored format. The sample is frozen: add to its end, but never change what is there."""

import json
from functools import reduce
from pathlib import Path

from companion.irongate.game import IRON_GATE
from companion.tables import storing

STORED = json.loads((Path(__file__).parents[1] / "data" / "iron-gate-log.json").read_text())


def test_the_sample_has_every_kind_of_fact():
    assert {fact["fact"] for fact in STORED} == {kind.__name__ for kind in IRON_GATE.fact_types}


def test_facts_are_written_as_they_were():
    assert json.loads(json.dumps(storing.to_json(storing.from_json(STORED, IRON_GATE)))) == STORED


def test_the_sample_folds_to_the_same_game():
    game = reduce(IRON_GATE.evolve, storing.from_json(STORED, IRON_GATE), IRON_GATE.initial_state)
    assert [(player.name, player.area) for player in game.players] == [
        ("Ada", "freedom"),
        ("Kai", "cellblock"),
        ("Bo", "cellblock"),
    ]
    assert (game.winner, game.turn.round, game.prison_rules) == ("Ada", 2, ("No props",))
