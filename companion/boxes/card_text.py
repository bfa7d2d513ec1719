"""The layout of a card's text in a box played on screen. It is split into blocks, and stays text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby


@dataclass(frozen=True)
class Block:
    kind: str  # "prose", "exhibit" or "tip"
    text: str


@dataclass(frozen=True)
class Option:
    code: str
    label: str


@dataclass(frozen=True)
class CardText:
    title: str
    blocks: Sequence[Block]
    options: Sequence[Option]


def lay_out(text: str, options: Sequence[str]) -> CardText:
    lines = text.splitlines()
    title = lines.pop(0)[2:] if lines and lines[0].startswith("# ") else ""
    labels: dict[str, str] = {}
    body = []
    for line in lines:
        labelled = re.fullmatch(r"([0-9]{4}): *(.+)", line.strip())
        if labelled and labelled[1] in options:
            labels[labelled[1]] = labelled[2]
        else:
            body.append(line)
    blocks = [_block(kind, list(run)) for kind, run in groupby(body, _kind_of) if kind]
    in_order = [*labels, *(code for code in options if code not in labels)]
    return CardText(title, blocks, [Option(code, labels.get(code, "")) for code in in_order])


def _kind_of(line: str) -> str:
    if line.startswith("| ") or line == "|":
        return "exhibit"
    if line.startswith("> "):
        return "tip"
    return "prose" if line.strip() else ""


def _block(kind: str, lines: list[str]) -> Block:
    return Block(kind, "\n".join(line if kind == "prose" else line[2:] for line in lines))
