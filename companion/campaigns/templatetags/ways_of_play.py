from django import template

from companion.boxes.models import Box
from companion.campaigns.cards import box_for_rules
from companion.campaigns.rules.cards.ways_of_play import Way, other_ways

register = template.Library()


@register.simple_tag
def other_ways_to_play(box: Box) -> tuple[Way, ...]:
    return other_ways(box_for_rules(box))
