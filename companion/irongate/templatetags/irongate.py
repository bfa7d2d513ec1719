"""Template tags for Iron Gate's screens."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice
from math import ceil
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from companion.irongate.forms import OptionsForm
from companion.irongate.rules import actions
from companion.irongate.rules.facts import Fact, Options, TimerStarted
from companion.irongate.rules.pieces import COMMON, ROOM_ITEMS, Area, Difficulty, Item
from companion.irongate.wording import names, news

register = template.Library()

register.filter("named", names.name_of)
register.filter("listed", names.listed)
register.filter("exchange", names.exchange)


@register.simple_tag
def shape(name: str, sheet: str = "shapes") -> SafeString:
    drawings = static(f"irongate/{sheet}.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>',
        drawings,
        name.replace(" ", "-"),
    )


@register.filter
def told(record: tuple[Fact, ...], most: int | None = None) -> list[news.News]:
    return list(islice(news.newest_first(record), most))


@register.simple_tag
def tiles(pile: Sequence[Item] = ()) -> list[dict[str, Any]]:
    """Every item, with how many of it the pile holds."""
    return [
        {"item": item, "count": pile.count(item), "rarity": "common" if item in COMMON else "rare"}
        for item in Item
    ]


@register.simple_tag
def room_items() -> dict[Area, Item]:
    return ROOM_ITEMS


@register.simple_tag
def difficulties() -> list[Difficulty]:
    return list(Difficulty)


@register.simple_tag
def rules_in_force(options: Options) -> list[str]:
    return [str(field.label) for name, field in OptionsForm.base_fields.items() if getattr(options, name)]


@register.simple_tag
def switches(chosen: Any) -> list[dict[str, Any]]:
    """The options as checkboxes. `chosen` is a game's Options, or a form as it was posted."""
    values = chosen if hasattr(chosen, "get") else vars(chosen) if chosen else {}
    return [{"field": field, "is_on": values.get(field.name) in (True, "yes")} for field in OptionsForm()]


@register.simple_tag
def timer_lengths() -> dict[str, int]:
    return {"lead_in": actions.LEAD_IN.seconds, "limit": actions.TIME_LIMIT.seconds}


@register.filter
def seconds_left(timer: TimerStarted | None, now: datetime) -> int:
    return max(0, ceil((timer.ends_at - max(now, timer.starts_at)).total_seconds())) if timer else 0
