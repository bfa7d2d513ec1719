"""Whether a box is the one that a campaign was played with. Its name does not prove it.

Another box's cards would charge a group for right codes, so in doubt it is better to know no cards at all.
"""

from collections.abc import Container, Iterable

from companion.campaigns.rules.cards.box import Box, Part, Story
from companion.campaigns.rules.facts import CardRead
from companion.campaigns.rules.state import Campaign


def could_be_played_with(
    campaign: Campaign, stories: Iterable[Story], box: Box, overruled: Container[str] = ()
) -> bool:
    """`overruled` are the codes that the group took against their own box's data, which so prove nothing."""
    if not all(_has_story(box, story) for story in stories):
        return False
    steps = ((sheet.part, step) for sheet in campaign.sheets for step in sheet.trail[1:])
    taken = [(part, step.card) for part, step in steps if step.card.code not in overruled]
    # A box accepts a code that one of its cards leads to, even if it has no such card.
    led_to = {(number, code) for number, part in box.parts.items() for code in _links(part)}
    strangers = sum(
        _contradicts(box.part(part), card, on_screen=box.on_screen)
        for part, card in taken
        if card.kind or (part, card.code) not in led_to
    )
    # Beside cardboard, a few may be slips: the group's, or those of whoever typed the box in.
    return strangers == 0 if box.on_screen else strangers <= len(taken) / 2


def _has_story(box: Box, story: Story) -> bool:
    own = box.stories.get(story.number)
    return own is not None and (own.part, own.first_card) == (story.part, story.first_card)


def _contradicts(part: Part, card: CardRead, *, on_screen: bool) -> bool:
    deck = part.supplementary if card.supplementary else part.main
    face = deck.cards.get(card.code)
    if face is None:
        return on_screen or deck.surely_lacks(card.code)
    return None not in (face.kind, card.kind) and face.kind is not card.kind


def _links(part: Part) -> set[str]:
    faces = (*part.main.cards.values(), *part.supplementary.cards.values())
    return {code for face in faces for code in face.next}
