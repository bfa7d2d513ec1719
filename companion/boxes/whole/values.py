"""A whole box as plain values. A picture is named here, and is kept in `WholeBox.pictures`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from companion.boxes.files.contents import Contents
from companion.boxes.pictures.reading import PictureFile


class EnvelopeKey(NamedTuple):
    part: int
    number: int


@dataclass(frozen=True)
class Thing:
    """An item in an envelope."""

    title: str = ""
    text: str = ""
    picture: str = ""
    is_portable: bool = False
    is_dealt: bool = False


@dataclass(frozen=True)
class Room:
    """An envelope: its front, its lock and its contents."""

    title: str = ""
    text: str = ""
    picture: str = ""
    code: str = ""
    items: tuple[Thing, ...] = ()


@dataclass(frozen=True)
class StoryDetails:
    title: str = ""
    learned: frozenset[str] = frozenset()
    seconds_to_beat: int | None = None


@dataclass
class WholeBox:
    name: str
    on_screen: bool = False
    envelopes: int | None = None
    knows_one_route: bool = False
    contents: Contents = field(default_factory=Contents)
    stories: dict[int, StoryDetails] = field(default_factory=dict)
    rooms: dict[EnvelopeKey, Room] = field(default_factory=dict)
    floor_plans: dict[int, str] = field(default_factory=dict)  # by part
    symbols: dict[str, str] = field(default_factory=dict)  # each one's drawing
    pictures: dict[str, PictureFile] = field(default_factory=dict)

    def pictures_named(self) -> set[str]:
        """Whether it has them or not."""
        rooms = self.rooms.values()
        return {
            *(face.get("picture", "") for face in self.contents.cards.values()),
            *(room.picture for room in rooms),
            *(item.picture for room in rooms for item in room.items),
            *self.floor_plans.values(),
            *self.symbols.values(),
        } - {""}
