"""What the players may see. Every page, fragment, stream and JSON answer is made from this.

The state holds nothing that the group has not seen, so it can be shown whole. From the box come only the
fields named here, in `play_view` and in `reached`: that is the allow-list.
"""

from dataclasses import dataclass
from datetime import datetime

from companion.campaigns.rules.cards.backs import DeckView, deck_view
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.facts import EnvelopeState
from companion.campaigns.rules.play_view import PlayView, play_view
from companion.campaigns.rules.reached import NOTHING, Reached, reached, rooms_in_reach
from companion.campaigns.rules.sheet.hint_texts import with_hint_texts
from companion.campaigns.rules.sheet.score import Score, score
from companion.campaigns.rules.state import (
    Backs,
    Campaign,
    Envelope,
    Item,
    Note,
    Recap,
    Replacement,
    Sheet,
    Status,
)
from companion.campaigns.rules.table_top.envelopes import envelopes, marked_by_the_group
from companion.campaigns.rules.table_top.recap import Character, characters


@dataclass(frozen=True, slots=True)
class StoryView:
    number: int
    part: int
    first_card: str
    title: str
    sheet: Sheet | None
    score: Score | None
    recap: Recap | None = None
    seconds_to_beat: int | None = None


@dataclass(frozen=True, slots=True)
class Door:
    """A room that has been met, and the portable items that came from it."""

    number: int
    state: EnvelopeState
    items: tuple[Item, ...]
    can_be_struck: bool


@dataclass(frozen=True, slots=True)
class PartView:
    """What this campaign has done to one part's box."""

    number: int
    main_size: int | None
    supplementary_size: int | None
    replaced: tuple[str, ...]
    envelopes: tuple[Envelope, ...]
    items: tuple[Item, ...]
    marked: tuple[int, ...] = ()  # the envelopes that the group has told us of, the latest last

    @property
    def doors(self) -> tuple[Door, ...]:
        return tuple(
            Door(each.number, each.state, self._items_from(each.number), each.number in self.marked)
            for each in self.envelopes
        )

    @property
    def loose_items(self) -> tuple[Item, ...]:
        """Those with no door to hang on."""
        numbers = {each.number for each in self.envelopes}
        return tuple(item for item in self.items if item.envelope not in numbers)

    @property
    def last_open_room(self) -> int | None:
        """Where an item that is picked up now most likely comes from."""
        rooms = [each.number for each in self.envelopes if each.state is EnvelopeState.OPEN]
        return next((number for number in reversed((*rooms, *self.marked)) if number in rooms), None)

    def _items_from(self, envelope: int) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.envelope == envelope)

    @property
    def envelopes_out(self) -> list[int]:
        return [each.number for each in self.envelopes if each.state is not EnvelopeState.PUT_BACK]


@dataclass(frozen=True, slots=True)
class CampaignView:
    box_name: str
    on_screen: bool
    stories: tuple[StoryView, ...]
    latest: StoryView | None
    upcoming: StoryView | None
    play: PlayView | None
    replacements: tuple[Replacement, ...]
    parts: tuple[PartView, ...]
    notes: tuple[Note, ...]
    recaps: tuple[Recap, ...] = ()
    backs: tuple[Backs, ...] = ()
    upcoming_deck: DeckView | None = None  # the main deck of the next story, if it is made of cardboard
    reached: Reached = NOTHING  # in the latest story

    @property
    def characters(self) -> tuple[Character, ...]:
        """Those of the stories that have begun."""
        begun = self.latest.number if self.latest else 0
        return characters(recap for recap in self.recaps if recap.story <= begun)

    @property
    def played(self) -> tuple[StoryView, ...]:
        return tuple(story for story in self.stories if story.sheet)

    @property
    def part_in_use(self) -> PartView | None:
        return self._part_of(self.latest or self.upcoming)

    @property
    def upcoming_part(self) -> PartView | None:
        return self._part_of(self.upcoming)

    def _part_of(self, story: StoryView | None) -> PartView | None:
        return next((part for part in self.parts if story and part.number == story.part), None)

    def story(self, number: int) -> StoryView | None:
        return next((story for story in self.stories if story.number == number), None)


def view(campaign: Campaign, box: Box, now: datetime) -> CampaignView:
    recaps = {recap.story: recap for recap in campaign.recaps}
    stories = {
        story.number: StoryView(
            story.number,
            story.part,
            story.first_card,
            story.title,
            None,
            None,
            recaps.get(story.number),
            story.seconds_to_beat,
        )
        for story in box.stories.values()
        if story.number >= campaign.next_story
    }
    sheets = [with_hint_texts(sheet, campaign, box) for sheet in campaign.sheets]
    for sheet in sheets:
        story = box.stories.get(sheet.story)
        title, to_beat = (story.title, story.seconds_to_beat) if story else ("", None)
        stories[sheet.story] = StoryView(
            sheet.story,
            sheet.part,
            sheet.codes[0],
            title,
            sheet,
            score(sheet, now),
            recaps.get(sheet.story),
            to_beat,
        )
    part_numbers = {*box.parts, *(story.part for story in stories.values())}
    latest = sheets[-1] if sheets else None
    under_way = latest if latest and latest.status is not Status.FINISHED else None
    upcoming = None if under_way else stories.get(campaign.next_story)
    return CampaignView(
        box_name=box.name,
        on_screen=box.on_screen,
        stories=tuple(stories[number] for number in sorted(stories)),
        latest=stories[latest.story] if latest else None,
        upcoming=upcoming,
        play=play_view(campaign, under_way, box, now) if under_way else None,
        replacements=campaign.replacements,
        parts=tuple(_part(campaign, box, number) for number in sorted(part_numbers)),
        notes=campaign.notes,
        recaps=campaign.recaps,
        backs=campaign.backs,
        upcoming_deck=deck_view(campaign, box, upcoming.part) if upcoming and not box.on_screen else None,
        reached=reached(campaign, latest, box),
    )


def _part(campaign: Campaign, box: Box, number: int) -> PartView:
    return PartView(
        number,
        box.part(number).main.size,
        box.part(number).supplementary.size,
        replaced=tuple(sorted(campaign.replaced(number))),
        envelopes=_envelopes(campaign, box, number),
        items=tuple(item for item in campaign.items if item.part == number),
        marked=marked_by_the_group(campaign, number),
    )


def _envelopes(campaign: Campaign, box: Box, part: int) -> tuple[Envelope, ...]:
    """On screen they are as their rooms, which follow the box, unless the group has said otherwise."""
    listed = {each.number: each for each in envelopes(campaign, part)}
    marked = marked_by_the_group(campaign, part)
    for room in rooms_in_reach(campaign, part, box) if box.on_screen else ():
        if room.number not in marked:
            state = EnvelopeState.SEALED if room.is_locked else EnvelopeState.OPEN
            listed[room.number] = Envelope(part, room.number, state, since=(0, 0))
    return tuple(listed[number] for number in sorted(listed))
