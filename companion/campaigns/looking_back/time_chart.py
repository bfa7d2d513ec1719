"""The geometry and the words of the strip that shows where a story's time went."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.campaigns.looking_back.score_chart import percent
from companion.campaigns.rules.sheet.timeline import Stretch, Timeline

# How many characters fit across the whole strip on a phone.
CHARACTERS_ACROSS = 41
# Keeps a mark at either end from being cut in half.
EDGE = 0.015


@dataclass(frozen=True)
class Block:
    stretch: Stretch
    left: str
    width: str
    middle: str
    label: str
    is_longest: bool


@dataclass(frozen=True)
class TimeChart:
    blocks: Sequence[Block]
    errors: Sequence[str]
    hints: Sequence[str]
    pauses: Sequence[str]


def time_chart(timeline: Timeline) -> TimeChart:
    stretches, whole = timeline.stretches, max(timeline.seconds, 1)
    longest = max(stretches, key=lambda stretch: stretch.seconds)
    return TimeChart(
        blocks=[_block(stretch, whole, is_longest=stretch is longest) for stretch in stretches],
        errors=_places((moment for stretch in stretches for moment in stretch.errors), whole),
        hints=_places((moment for stretch in stretches for moment, _rung in stretch.hints), whole),
        pauses=_places(timeline.pauses, whole),
    )


def _block(stretch: Stretch, whole: int, *, is_longest: bool) -> Block:
    left, width = stretch.start / whole, stretch.seconds / whole
    fitting = (label for label in _labels(stretch, is_longest) if len(label) <= width * CHARACTERS_ACROSS)
    return Block(
        stretch, percent(left), percent(width), percent(left + width / 2), next(fitting, ""), is_longest
    )


def _labels(stretch: Stretch, is_longest: bool) -> list[str]:
    """From the fullest to the shortest."""
    minutes, hints = round(stretch.seconds / 60), len(stretch.hints)
    if not minutes:
        return ["<1"]
    if not is_longest:
        return [str(minutes)]
    time = _("%(minutes)d min") % {"minutes": minutes}
    with_hints = f"{time} · " + ngettext("%(count)d hint", "%(count)d hints", hints) % {"count": hints}
    return [with_hints if hints else time, time, str(minutes)]


def _places(moments: Iterable[int], whole: int) -> list[str]:
    return list(dict.fromkeys(percent(min(max(moment / whole, EDGE), 1 - EDGE)) for moment in moments))
