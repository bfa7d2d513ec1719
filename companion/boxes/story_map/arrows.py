"""A layout's lines as SVG paths."""

from itertools import pairwise

from companion.boxes.story_map.layout import HEIGHT, ROW, WIDTH, Key, Line

HEAD = 9
# A line that goes back up meets its cards this far right of those that go down.
ASIDE = 44


def shaft_and_head(line: Line[Key]) -> tuple[str, str]:
    if line.source == line.target:
        return _round_to_itself(round(line.slots[0].x - WIDTH / 2), line.slots[0].row * ROW + HEIGHT // 2)
    xs = [round(slot.x + (ASIDE if line.goes_back and slot.left else 0)) for slot in line.slots]
    top, bottom = line.slots[0].row * ROW + HEIGHT, line.slots[-1].row * ROW
    start, end = (top + HEAD, bottom) if line.goes_back else (top, bottom - HEAD)
    shaft = f"M{xs[0]} {start}"
    for passed, (here, there) in enumerate(pairwise(xs)):
        leaves, arrives = max(top + passed * ROW, start), min(top + (passed + 1) * ROW - HEIGHT, end)
        middle = (leaves + arrives) // 2
        shaft += f"V{leaves}C{here} {middle} {there} {middle} {there} {arrives}"
    head = f"M{xs[0]} {top}l5 {HEAD}h-10z" if line.goes_back else f"M{xs[-1]} {bottom}l5 -{HEAD}h-10z"
    return shaft, head


def _round_to_itself(x: int, y: int) -> tuple[str, str]:
    return f"M{x} {y + 12}c-22 0 -22 -24 -{HEAD} -24", f"M{x} {y - 12}l-{HEAD} 5v-10z"
