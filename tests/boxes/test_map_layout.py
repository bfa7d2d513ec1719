"""Where the story map puts its boxes and lines."""

from collections import defaultdict
from itertools import pairwise
from random import Random

import pytest

from companion.boxes.story_map.layout import GAP, lay_out


def tangle(chance):
    size = chance.randint(1, 30)
    return {key: chance.sample(range(size), chance.randint(0, min(3, size))) for key in range(size)}


@pytest.mark.parametrize("seed", range(40))
def test_nothing_overlaps_and_each_line_passes_row_by_row(seed):
    chance = Random(seed)
    links = tangle(chance)
    layout = lay_out(links, {key: chance.choice([0, 0, 52]) for key in links})
    assert layout.boxes.keys() == links.keys()
    rows = defaultdict(list)
    for slot in {*layout.boxes.values(), *(slot for line in layout.lines for slot in line.slots)}:
        rows[slot.row].append((slot.x - slot.left, slot.x + slot.right))
    for row in map(sorted, rows.values()):
        assert -0.5 <= row[0][0] <= row[-1][1] <= layout.width + 0.5
        assert all(after[0] - before[1] > GAP - 0.5 for before, after in pairwise(row))
    for line in layout.lines:
        if line.source != line.target:
            assert all(below.row == above.row + 1 for above, below in pairwise(line.slots))


def test_a_choice_stands_above_the_middle_of_equal_options():
    boxes = lay_out({"choice": ["left", "right"], "left": [], "right": []}, {}).boxes
    assert boxes["left"].x < boxes["choice"].x == (boxes["left"].x + boxes["right"].x) / 2


def test_deaths_on_one_side_do_not_push_the_story_to_the_other():
    links = {step: [-step, step + 1] for step in range(1, 20)} | {20: [21], 21: []}
    boxes = lay_out(links | {-step: [] for step in range(1, 20)}, {}).boxes
    assert len({boxes[step].x for step in range(1, 22)}) == 1
