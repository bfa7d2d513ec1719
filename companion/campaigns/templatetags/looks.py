"""Which look a story's screens have. `static/campaigns/looks.css` draws it."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from companion.campaigns.rules.view import StoryView

register = template.Library()

# Four against five, so twenty parts go by before a pair comes again.
WALLS = ("tiles", "padding", "bricks", "wallpaper")
TINTS = ("green", "blue", "rust", "plum", "ochre")
LAMPS = ("left", "right", "middle")


@register.simple_tag
def look(story: StoryView | None) -> SafeString:
    """The part chooses the wall and its tint, and the story where the lamp hangs."""
    part, number = (story.part - 1, story.number - 1) if story else (0, 0)
    return format_html(
        'data-wall="{}" data-tint="{}" data-lamp="{}"',
        WALLS[part % len(WALLS)],
        TINTS[part % len(TINTS)],
        LAMPS[number % len(LAMPS)],
    )
