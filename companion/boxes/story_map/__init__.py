"""A story drawn from its cards' links, with the check's findings in place."""

from companion.boxes.story_map.building import story_map
from companion.boxes.story_map.values import StoryMap

__all__ = ["StoryMap", "story_map"]
