"""A campaign's `state.json`. Its names are public: add to them, but never rename or remove one."""

from dataclasses import asdict
from typing import Any

from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.state import Sheet
from companion.campaigns.rules.view import CampaignView


def as_json(view: CampaignView) -> dict[str, Any]:
    return {
        "replacements": [{"part": each.part, "card": each.card} for each in view.replacements],
        "sheets": [_sheet(story.sheet, story.score) for story in view.stories if story.sheet and story.score],
        "envelopes": [
            {"part": each.part, "number": each.number, "state": each.state.value}
            for part in view.parts
            for each in part.envelopes
        ],
        "items": [asdict(item) for part in view.parts for item in part.items],
        "notes": [asdict(note) for note in view.notes],
    }


def _sheet(sheet: Sheet, score: Score) -> dict[str, Any]:
    errors, hint1, hint2, solutions = (penalty.count for penalty in score.penalties)
    return {
        "story": sheet.story,
        "part": sheet.part,
        "status": sheet.status.value,
        "trail": list(sheet.codes),
        "verdict": sheet.verdict and {"code": sheet.verdict.code, "result": sheet.verdict.result.value},
        "errors": errors,
        "hint1": hint1,
        "hint2": hint2,
        "solutions": solutions,
        "played_seconds": score.played_seconds,
        "penalty_seconds": score.penalty_seconds,
        "score_seconds": score.seconds,
        "excellent": score.excellent,
    }
