"""A campaign's finished stories, added up and compared."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.campaigns.rules.view import StoryView


@dataclass(frozen=True, slots=True)
class Totals:
    finished: int
    excellent: int
    errors: int
    hints: int
    played_seconds: int
    seconds: int


def totals(stories: Iterable[StoryView]) -> Totals:
    scores = [story.score for story in stories if story.score and story.score.is_final]
    penalties = [penalty for score in scores for penalty in score.penalties]
    return Totals(
        finished=len(scores),
        excellent=sum(bool(score.excellent) for score in scores),
        errors=sum(penalty.count for penalty in penalties if not penalty.level),
        hints=sum(penalty.count for penalty in penalties if penalty.level),
        played_seconds=sum(score.played_seconds for score in scores),
        seconds=sum(score.seconds for score in scores),
    )


def is_best_yet(story: StoryView, stories: Iterable[StoryView]) -> bool:
    """Whether it beat every earlier story. The first has nothing to beat."""
    seconds = {each.number: each.score.seconds for each in stories if each.score and each.score.is_true_time}
    earlier = [score for number, score in seconds.items() if number < story.number]
    return bool(earlier) and story.number in seconds and seconds[story.number] < min(earlier)
