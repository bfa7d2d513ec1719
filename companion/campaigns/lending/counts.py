"""What a lent file holds, in figures that spoil nothing."""

from dataclasses import dataclass

from companion.campaigns.rules.cards.box import Box


@dataclass(frozen=True)
class Counts:
    codes: int
    backs: int
    hints: int
    complete_parts: list[int]  # in these, a wrong code is known at once
    scores: dict[int, int]  # seconds, by story


def count(lent: Box) -> Counts:
    decks = [deck for part in lent.parts.values() for deck in (part.main, part.supplementary)]
    faces = [face for deck in decks for face in deck.cards.values()]
    stories = lent.stories.values()
    return Counts(
        codes=sum(len(story.taken_by_others) for story in stories),
        backs=len(faces),
        hints=sum(bool(text) for face in faces for text in face.hints),
        complete_parts=[number for number, part in lent.parts.items() if part.main.is_complete],
        scores={story.number: story.seconds_to_beat for story in stories if story.seconds_to_beat},
    )
