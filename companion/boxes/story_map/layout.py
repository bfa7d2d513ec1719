"""A layered layout: each box lies in a row below those that lead to it.

It is our own. grandalf, the one such library in pure Python, is under the GPL or EPL, has had no release
since 0.8, and recurses for each card of a chain, raising the whole process's recursion limit to do so.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

# static/workshop/map.css draws a card at this size.
WIDTH, HEIGHT = 144, 58
GAP, ROW = 22, 94
# A line takes room in each row that it passes. Longer links are left for the caller to name.
MOST_ROWS_PASSED = 16


@dataclass(eq=False)
class Slot:
    """The room that a box, or a line on its way past, takes in a row. `x` is the middle of the box."""

    row: int
    left: float = 0
    right: float = 0
    rows_below: float = 0
    above: list["Slot"] = field(default_factory=list)
    lean: float = 0
    x: float = 0


@dataclass(frozen=True)
class Line(Generic[Key]):
    source: Key
    target: Key
    slots: list[Slot]  # from the top down
    goes_back: bool


@dataclass(frozen=True)
class Layout(Generic[Key]):
    boxes: dict[Key, Slot]  # in reading order
    lines: list[Line[Key]]
    width: int
    height: int


def lay_out(links: Mapping[Key, Sequence[Key]], extra_widths: Mapping[Key, int]) -> Layout[Key]:
    """The first box heads the map. A box may need extra room on its right."""
    order = _reading_order(links)
    place = {key: index for index, key in enumerate(order)}
    onward = {key: [each for each in links[key] if place[each] > place[key]] for key in order}
    boxes = {key: Slot(0, WIDTH / 2, WIDTH / 2 + extra_widths.get(key, 0)) for key in order}
    for key, box in boxes.items():
        for each in onward[key]:
            boxes[each].row = max(boxes[each].row, box.row + 1)
    for key in reversed(order):
        boxes[key].rows_below = max((boxes[each].rows_below + 1 for each in onward[key]), default=0)
    lines = _lines(links, boxes)
    slots = list(dict.fromkeys([*boxes.values(), *(slot for line in lines for slot in line.slots)]))
    _place(slots)
    width, rows = max(slot.x + slot.right for slot in slots), max(slot.row for slot in slots)
    return Layout(boxes, lines, round(width), rows * ROW + HEIGHT)


def _reading_order(links: Mapping[Key, Sequence[Key]]) -> list[Key]:
    """Each box comes after all that lead to it, but for loops. A branch is read out before the next."""
    finished: list[Key] = []
    seen: set[Key] = set()
    for start in links:
        path = [] if start in seen else [(start, list(links[start]))]
        seen.add(start)
        while path:
            key, ahead = path[-1]
            if not ahead:
                finished.append(key)
                path.pop()
            elif (step := ahead.pop()) not in seen:
                seen.add(step)
                path.append((step, list(links[step])))
    return finished[::-1]


def _lines(links: Mapping[Key, Sequence[Key]], boxes: Mapping[Key, Slot]) -> list[Line[Key]]:
    """Lines to the same box share a lane."""
    lanes: dict[tuple[Key, int], Slot] = {}
    lines = []
    for source in boxes:
        for target in links[source]:
            goes_back = boxes[target].row <= boxes[source].row
            top, bottom = (boxes[target], boxes[source]) if goes_back else (boxes[source], boxes[target])
            if bottom.row - top.row - 1 > MOST_ROWS_PASSED:
                continue
            slots = [top]
            for row in range(top.row + 1, bottom.row):
                lane = Slot(row, rows_below=-1, above=[slots[-1]], lean=1 if goes_back else -1)
                slots.append(lanes.setdefault((target, row), lane))
            if bottom.row == top.row + 1 and not goes_back:
                bottom.above.append(top)
            lines.append(Line(source, target, [*slots, bottom], goes_back))
    return lines


def _place(slots: Sequence[Slot]) -> None:
    rows = defaultdict(list)
    for slot in slots:
        rows[slot.row].append(slot)
    for row in sorted(rows):
        for slot in rows[row]:
            slot.x = fmean(each.x for each in slot.above) if slot.above else 0
        _spread(sorted(rows[row], key=lambda slot: (slot.x, slot.lean)))
    edge = min(slot.x - slot.left for slot in slots)
    for slot in slots:
        slot.x -= edge


@dataclass
class _Run:
    """Slots that touch. Those with the most story below them keep their places, so a long way is straight."""

    width: float
    rows_below: float
    wishes: list[float]  # where those slots would have the run begin
    slots: list[Slot]

    @property
    def start(self) -> float:
        return fmean(self.wishes)

    def join(self, other: "_Run") -> None:
        wishes = [wish - self.width for wish in other.wishes]
        if other.rows_below > self.rows_below:
            self.rows_below, self.wishes = other.rows_below, wishes
        elif other.rows_below == self.rows_below:
            self.wishes += wishes
        self.width += other.width
        self.slots += other.slots


def _spread(row: Sequence[Slot]) -> None:
    """Move the slots apart, from where each would like to be."""
    runs: list[_Run] = []
    for slot in row:
        runs.append(_Run(slot.left + slot.right + GAP, slot.rows_below, [slot.x - slot.left], [slot]))
        while len(runs) > 1 and runs[-2].start + runs[-2].width > runs[-1].start:
            last = runs.pop()
            runs[-1].join(last)
    for run in runs:
        edge = run.start
        for slot in run.slots:
            slot.x = edge + slot.left
            edge = slot.x + slot.right + GAP
