"""A sealed file as the next edition of a box that is there: what stays, what changes and what goes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from companion.boxes.whole import Room, StoryDetails, WholeBox

# What is known of one card, story or the like, by the name of each field that is filled.
Fields = dict[str, Any]


class Difference(NamedTuple):
    """Between two editions, for one kind of thing. It has counts only, so it spoils nothing."""

    kind: str
    new: int
    changed: int
    removed: int
    emptied: int  # those of the changed that no longer say something which they said


def next_edition(before: WholeBox, file: WholeBox, *, is_played: bool) -> WholeBox:
    """The file, with what belongs to this installation: the box's name, and what play has taught it."""
    stories = {number: _story(number, before, file) for number in file.contents.stories}
    on_screen = before.on_screen if is_played else file.on_screen
    return replace(file, name=before.name, on_screen=on_screen, stories=stories)


def _story(number: int, before: WholeBox, file: WholeBox) -> StoryDetails:
    new, first = file.stories.get(number, StoryDetails()), file.contents.stories[number]
    if before.contents.stories.get(number) != first:
        return new
    old, gone = before.stories[number], before.contents.backs() - file.contents.backs()
    learned = {card for card in old.learned if first._replace(number=card) not in gone}
    score = old.seconds_to_beat if new.seconds_to_beat is None else new.seconds_to_beat
    return replace(new, learned=new.learned | learned, seconds_to_beat=score)


def differences(before: WholeBox, after: WholeBox) -> list[Difference]:
    old, new = _inventory(before), _inventory(after)
    return [_difference(kind, old[kind], new[kind]) for kind in old]


def _difference(kind: str, old: Mapping[Any, Fields], new: Mapping[Any, Fields]) -> Difference:
    both = [(old[key], new[key]) for key in old.keys() & new.keys()]
    return Difference(
        kind,
        new=len(new) - len(both),
        changed=sum(was != now for was, now in both),
        removed=len(old) - len(both),
        emptied=sum(bool(was.keys() - now.keys()) for was, now in both),
    )


def _inventory(whole: WholeBox) -> dict[str, Mapping[Any, Fields]]:
    contents = whole.contents
    return {
        _("Cards"): contents.cards,
        _("Stories"): {number: _story_fields(number, whole) for number in contents.stories},
        _("Parts"): {part: _part_fields(part, whole) for part in contents.parts},
        _("Envelopes"): {key: _room_fields(room) for key, room in whole.rooms.items()},
        _("Symbols"): {name: {"drawing": drawing} for name, drawing in whole.symbols.items()},
        _("Pictures"): {
            name: _filled(digest=it.digest, description=it.description) for name, it in whole.pictures.items()
        },
    }


def _story_fields(number: int, whole: WholeBox) -> Fields:
    story = whole.stories.get(number, StoryDetails())
    fields = _filled(first=whole.contents.stories[number], title=story.title, score=story.seconds_to_beat)
    return fields | dict.fromkeys(story.learned)


def _part_fields(part: int, whole: WholeBox) -> Fields:
    sizes = {key.deck: size for key, size in whole.contents.sizes.items() if key.part == part}
    return _filled(floor_plan=whole.floor_plans.get(part), envelopes=whole.envelopes, **sizes)


def _room_fields(room: Room) -> Fields:
    items = {
        f"{field} {place}": value
        for place, item in enumerate(room.items)
        for field, value in vars(item).items()
    }
    return _filled(title=room.title, text=room.text, picture=room.picture, code=room.code, **items)


def _filled(**fields: Any) -> Fields:
    return {name: value for name, value in fields.items() if value not in ("", None)}
