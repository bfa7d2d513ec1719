"""Template tags for the Asylum screens."""

from collections.abc import Sequence

from django import template

from companion.campaigns.card_text import CardText, lay_out
from companion.campaigns.models import Error, HintTick
from companion.campaigns.rules.facts import CardRead
from companion.campaigns.rules.score import ERROR_MINUTES, EXCELLENT_UNDER_SECONDS
from companion.campaigns.rules.state import Sheet
from companion.campaigns.rules.view import CampaignView, StoryView
from companion.campaigns.wording import news as news_wording

register = template.Library()

BOXES_IN_A_ROW = 8


@register.simple_tag
def news(sheet: Sheet, on_screen: bool) -> news_wording.News:
    return news_wording.news(sheet, on_screen=on_screen)


@register.simple_tag
def error_minutes() -> int:
    return ERROR_MINUTES


@register.filter
def story(view: CampaignView, number: int) -> StoryView | None:
    return view.story(number)


@register.filter
def laid_out(card: CardRead) -> CardText:
    return lay_out(card.text, card.options)


@register.filter
def rung_name(level: int) -> str:
    return str(HintTick.Level(level).label)


@register.filter
def reason_name(result: str) -> str:
    return str(Error.Reason(result).label)


@register.filter
def tick_boxes(count: int) -> list[bool]:
    return [box < count for box in range(BOXES_IN_A_ROW)]


@register.simple_tag
def bar_scale(stories: Sequence[StoryView]) -> dict[str, int]:
    """The width of the score bars, in seconds, and where the hour falls on them."""
    longest = max((story.score.seconds for story in stories if story.score), default=0)
    return {"width": max(longest, EXCELLENT_UNDER_SECONDS * 5 // 4), "hour": EXCELLENT_UNDER_SECONDS}
