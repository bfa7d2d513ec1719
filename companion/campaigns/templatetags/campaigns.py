"""Template tags for the Asylum screens."""

from django import template
from django.utils.safestring import SafeString, mark_safe

from companion.boxes.card_text import CardText, lay_out
from companion.campaigns.models import Error, HintTick
from companion.campaigns.rules.cards.box import Picture, Piece
from companion.campaigns.rules.cards.retracing import WayBack
from companion.campaigns.rules.facts import CardRead
from companion.campaigns.rules.play_view import Rung
from companion.campaigns.rules.reached import RoomInReach
from companion.campaigns.rules.sheet.score import ERROR_MINUTES, Score, pause_length
from companion.campaigns.rules.sheet.times import LONGEST_LIKELY
from companion.campaigns.rules.state import Pause, Sheet
from companion.campaigns.rules.view import CampaignView, StoryView
from companion.campaigns.wording import news as news_wording
from companion.campaigns.wording.going_back import steps_back

register = template.Library()

BOXES_IN_A_ROW = 7
RECENT_ERRORS = 20

register.simple_tag(steps_back)
register.simple_tag(news_wording.where_to_read)


@register.simple_tag
def news(
    sheet: Sheet, swaps_due: tuple[str, ...], on_screen: bool, rooms: tuple[RoomInReach, ...] = ()
) -> news_wording.News:
    return news_wording.news(sheet, swaps_due, on_screen=on_screen, rooms=rooms)


@register.simple_tag
def error_minutes() -> int:
    return ERROR_MINUTES


@register.filter
def story(view: CampaignView, number: int) -> StoryView | None:
    return view.story(number)


@register.filter
def judged_codes(sheet: Sheet, stories: tuple[StoryView, ...] = ()) -> str:
    """By these a device learns that the question about its code was answered, and not swept away."""
    wrong = (error.code for error in sheet.errors[-RECENT_ERRORS:] if error.code)
    of_locks = [unlock.code for story in stories if story.sheet for unlock in story.sheet.unlocks]
    return " ".join((*sheet.codes, *wrong, *of_locks))


@register.filter
def is_left_out(pause: Pause, sheet: Sheet) -> bool:
    """Corrected times can leave a pause outside its story."""
    return bool(
        sheet.ended_at and pause.end != pause.start and not pause_length(pause, sheet, sheet.ended_at)
    )


@register.filter
def hint_rows(score: Score, rungs: tuple[Rung, ...]) -> tuple[tuple[int, Rung], ...]:
    """Each rung, with its ticks so far."""
    return tuple((score.penalties[rung.level].count, rung) for rung in rungs)


@register.filter
def laid_out(card: CardRead) -> CardText:
    return lay_out(card.text, card.options)


@register.filter
def text_of(piece: Piece) -> CardText:
    return lay_out(piece.text, ())


@register.filter
def address(picture: Picture | None, table_url: str) -> str:
    """That of `asylum:picture`. A piece of a fragment has no key to reverse it with."""
    return f"{table_url}pictures/{picture.digest}" if picture else ""


@register.filter
def rung_name(level: int) -> str:
    return str(HintTick.Level(level).label)


@register.filter
def reason_name(result: str) -> str:
    return str(Error.Reason(result).label)


@register.filter
def tick_boxes(count: int) -> SafeString:
    ticked = min(count, BOXES_IN_A_ROW)
    return mark_safe('<span class="ticked"></span>' * ticked + "<span></span>" * (BOXES_IN_A_ROW - ticked))


@register.filter
def fits_the_boxes(count: int) -> bool:
    return count <= BOXES_IN_A_ROW


@register.filter
def retrace_fields(way: WayBack) -> dict[str, object]:
    return {"choice": way.choice} if way.choice else {"card": way.step.card.code}


@register.filter
def looks_left_running(score: Score) -> bool:
    return score.played > LONGEST_LIKELY
