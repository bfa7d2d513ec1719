"""A campaign's `state.json`. Its names are public: add to them, but never rename or remove one."""

from dataclasses import asdict
from typing import Any

from companion.campaigns.rules.cards.box import Picture, Piece
from companion.campaigns.rules.reached import CardFace, RoomInReach
from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.state import Backs, Sheet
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
        "recaps": [asdict(recap) for recap in view.recaps],
        "backs": [_backs(each) for each in sorted(view.backs, key=lambda each: (each.part, each.deck))],
        "faces": [_face(each) for each in view.reached.faces],
        "rooms": [_room(each) for each in view.reached.rooms],
        "floor_plan": _picture(view.reached.floor_plan),
    }


def _sheet(sheet: Sheet, score: Score) -> dict[str, Any]:
    errors, hint1, hint2, solutions = (penalty.count for penalty in score.penalties)
    return {
        "story": sheet.story,
        "part": sheet.part,
        "status": sheet.status.value,
        "trail": list(sheet.codes),
        "bookmarks": [
            {"card": sheet.codes[sheet.place_of_choice(each)], "word": each.word} for each in sheet.bookmarks
        ],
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


def _backs(backs: Backs) -> dict[str, Any]:
    return {
        "part": backs.part,
        "deck": backs.deck,
        "cards": sorted(backs.cards),
        "out_of_order": [asdict(doubt) for doubt in backs.doubts],
    }


def _face(face: CardFace) -> dict[str, Any]:
    return {
        "card": face.card.code,
        "supplementary": face.card.supplementary,
        "text": face.card.text,
        "picture": _picture(face.picture),
        "symbol": _picture(face.symbol),
    }


def _room(room: RoomInReach) -> dict[str, Any]:
    contents = [
        {**_piece(each), "portable": each.is_portable, "dealt": each.is_dealt} for each in room.contents
    ]
    holders = [list(each.holders) for each in room.dealt]
    return {
        "number": room.number,
        **_piece(room.front),
        "locked": room.is_locked,
        "contents": contents,
        "holders": holders,
    }


def _piece(piece: Piece) -> dict[str, Any]:
    return {"title": piece.title, "text": piece.text, "picture": _picture(piece.picture)}


def _picture(picture: Picture | None) -> dict[str, Any] | None:
    return asdict(picture) if picture else None
