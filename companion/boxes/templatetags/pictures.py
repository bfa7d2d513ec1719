from django import template

from companion.boxes.pictures import limits

register = template.Library()


@register.simple_tag
def picture_limit(name: str) -> str:
    return str(getattr(limits, name))
