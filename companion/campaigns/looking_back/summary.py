"""A campaign in a few lines of text, for friends who have yet to play: no card, no title and no link."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.campaigns.models import Campaign
from companion.campaigns.rules.sheet.score import Score
from companion.campaigns.rules.sheet.totals import totals
from companion.campaigns.rules.view import CampaignView
from companion.tables.templatetags.tables import minutes_and_seconds


def summary(campaign: Campaign, view: CampaignView) -> str:
    names = [" · ".join(filter(None, [campaign.table.name, view.box_name])), ", ".join(campaign.players)]
    stories = [_line(each.number, each.score) for each in view.stories if each.score and each.score.is_final]
    excellent = totals(view.stories).excellent
    verdict = ngettext("★ %(count)d story under the hour", "★ %(count)d stories under the hour", excellent)
    paragraphs = [filter(None, names), stories, [verdict % {"count": excellent}] if excellent else []]
    return "\n\n".join(filter(None, map("\n".join, paragraphs)))


def _line(story: int, score: Score) -> str:
    errors, *rungs = (penalty.count for penalty in score.penalties)
    hints = sum(rungs)
    line = _("Story %(number)d: %(score)s (%(errors)s, %(hints)s)") % {
        "number": story,
        "score": minutes_and_seconds(score.seconds),
        "errors": ngettext("%(count)d error", "%(count)d errors", errors) % {"count": errors},
        "hints": ngettext("%(count)d hint", "%(count)d hints", hints) % {"count": hints},
    }
    return f"{line} ★" if score.excellent else line
