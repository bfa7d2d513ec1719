"""A file is changed at random. It is refused and leaves nothing, or it opens and can be played and undone."""

import copy
import json
import random
from pathlib import Path

import pytest

from companion.boxes.models import Box
from companion.tables.models import Table
from tests.campaigns.group import Group
from tests.campaigns.looking_back.helpers import PAGES, opened, saved, upload

EVERY_FACT = json.loads(
    (Path(__file__).parents[2] / "data" / "campaign-log.json").read_text(encoding="utf-8")
)
ODD_VALUES = [
    *[None, True, -1, 0, 1, 2, 3, 40_000, 2**63, 1.5, float("nan"), [], {}, [[]], [{}]],
    *["", "0001", "2210", "٣١٤٠", "<b>", "\0", "\ud800", "x" * 300, "accepted", "end"],
    *["0001-01-01T00:00:00+14:00", "1970-01-01T00:00:00Z", "3000-12-31T23:59:59Z", "2025-01-01T00:00+23:59"],
]


@pytest.fixture
def document(sample_box):
    moves = [{"at": "2025-07-01T12:00:00+00:00", **move} for move in EVERY_FACT]
    return saved(Group.begin("sample")) | {"moves": moves}


def places(thing):
    for key in list(thing) if isinstance(thing, dict) else range(len(thing)):
        yield thing, key
        if isinstance(thing[key], dict | list):
            yield from places(thing[key])


def mutated(document, dice):
    document = copy.deepcopy(document)
    everywhere = list(places(document))
    holder, key = dice.choice(everywhere)
    namesakes = [other[name] for other, name in everywhere if name == key]
    match dice.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = dice.choice(ODD_VALUES)
        case 2:
            holder[key] = copy.deepcopy(dice.choice(namesakes))
        case _:
            source, target = dice.choices(document["moves"], k=2)
            target["facts"] = target["facts"] + source["facts"]
    return document


def assert_playable(group):
    assert saved(opened(saved(group))) == saved(group)
    for page in [*PAGES, "results.csv"]:
        assert group.get(page, follow=True).status_code == 200
    for action in ["reopen", "error", "hint", "overrule", "end", "start"]:
        assert group.client.post(f"{group.url}{action}/", {"level": 3}).status_code in (302, 422)
    while (status := group.client.post(f"{group.url}undo/").status_code) != 422:
        assert status == 302


def test_a_file_with_every_kind_of_fact_opens(document):
    assert_playable(opened(document))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.sqlite) for seed in (1, 2, 3))])
def test_a_mutated_file_is_refused_or_playable(document, seed):
    dice, outcomes = random.Random(seed), set()
    for _ in range(25):
        before = Table.objects.count(), Box.objects.count()
        answer = upload(mutated(document, dice))
        outcomes.add(answer.status_code)
        if answer.status_code == 302:
            assert_playable(Group(answer.url.removesuffix("campaign/")))
        else:
            assert answer.context["notice"].detail
            assert (Table.objects.count(), Box.objects.count()) == before
    assert outcomes == {302, 422}
