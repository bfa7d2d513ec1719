"""The geometry of the chart of scores. Across is in per cent, so that its text is one size on any screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.campaigns.rules.sheet.score import EXCELLENT_UNDER_SECONDS
from companion.campaigns.rules.view import StoryView

BASELINE = 184
TALLEST_BAR = 162
LOWEST_TOP = EXCELLENT_UNDER_SECONDS * 5 // 4
# One clock that ran all night must not flatten the other stories.
HIGHEST_TOP = EXCELLENT_UNDER_SECONDS * 3
FEWEST_COLUMNS = 5
BAR_SHARE = 0.82


@dataclass(frozen=True)
class Bar:
    minutes: int
    top: int
    played_top: int
    is_final: bool
    is_cut_short: bool

    @property
    def played_height(self) -> int:
        return BASELINE - self.played_top

    @property
    def penalty_height(self) -> int:
        return self.played_top - self.top


@dataclass(frozen=True)
class Column:
    story: int
    left: str
    middle: str
    bar: Bar | None


@dataclass(frozen=True)
class ScoreChart:
    columns: Sequence[Column]
    bar_width: str
    hour: int
    baseline: int = BASELINE


def score_chart(stories: Sequence[StoryView]) -> ScoreChart:
    longest = max((story.score.seconds for story in stories if story.score), default=0)
    top = min(max(longest, LOWEST_TOP), HIGHEST_TOP)
    pitch = 1 / max(len(stories), FEWEST_COLUMNS)
    columns = [
        Column(story.number, percent(n * pitch), percent((n + BAR_SHARE / 2) * pitch), _bar(story, top))
        for n, story in enumerate(stories)
    ]
    return ScoreChart(columns, percent(BAR_SHARE * pitch), _y(EXCELLENT_UNDER_SECONDS, top))


def percent(share: float) -> str:
    """As text, since a template would write a number with the language's decimal comma."""
    return f"{share:.2%}"


def _bar(story: StoryView, top: int) -> Bar | None:
    if (score := story.score) is None:
        return None
    return Bar(
        minutes=score.seconds // 60,
        top=_y(score.seconds, top),
        played_top=_y(score.played_seconds, top),
        is_final=score.is_final,
        is_cut_short=score.seconds > top,
    )


def _y(seconds: int, top: int) -> int:
    return BASELINE - round(TALLEST_BAR * min(seconds, top) / top)
