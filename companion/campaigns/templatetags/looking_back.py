"""Template tags for looking back: the charts, the best story and moment, the recaps, and BG Stats."""

from django import template
from django.template import Context

from companion.campaigns.looking_back import bg_stats, recaps, score_chart, time_chart
from companion.campaigns.looking_back.moment_words import moment_in_words
from companion.campaigns.models import Campaign
from companion.campaigns.rules.sheet.remarks import is_discharged
from companion.campaigns.rules.sheet.timeline import timeline
from companion.campaigns.rules.sheet.totals import is_best_yet
from companion.campaigns.rules.state import Sheet
from companion.campaigns.rules.view import StoryView

register = template.Library()

register.simple_tag(score_chart.score_chart)
register.filter(is_best_yet)
register.filter(is_discharged)
register.filter(moment_in_words)
register.filter(recaps.met_besides)
register.filter(recaps.chapters)
register.filter(recaps.notes_on)
register.filter(recaps.bookmark_words)


@register.simple_tag(takes_context=True, name="time_chart")
def chart_of_time(context: Context, sheet: Sheet) -> time_chart.TimeChart:
    return time_chart.time_chart(timeline(sheet, context["now"]))


@register.simple_tag(takes_context=True)
def bg_stats_link(context: Context, story: StoryView) -> str:
    """Empty until the story is over."""
    key = context["request"].resolver_match.kwargs["key"]
    campaign = Campaign.objects.select_related("table", "box").filter(table__key=key).first()
    if campaign and story.sheet and story.score and story.score.is_final:
        return bg_stats.bg_stats_link(campaign, story.sheet, story.score)
    return ""
