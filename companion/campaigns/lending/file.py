"""The file that a campaign lends. The rules say what is in it; this only writes it down."""

from companion.boxes.files.contents import CardKey, Contents, DeckKey
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, WholeBox
from companion.campaigns.cards import box_played_at
from companion.campaigns.rules.cards.box import Box, Face
from companion.campaigns.rules.cards.lending import lend
from companion.tables.log import history_of
from companion.tables.models import Table


def lent_by(table: Table, *, with_scores: bool) -> Box:
    return lend(history_of(table).standing_facts, box_played_at(table), with_scores=with_scores)


def as_whole(lent: Box) -> WholeBox:
    contents = Contents(set(lent.parts))
    for number, part in lent.parts.items():
        for name, deck in (("main", part.main), ("supplementary", part.supplementary)):
            if deck.size is not None:
                contents.sizes[DeckKey(number, name)] = deck.size
            contents.cards |= {CardKey(number, name, code): _columns(it) for code, it in deck.cards.items()}
    contents.stories = {it.number: CardKey(it.part, "main", it.first_card) for it in lent.stories.values()}
    stories = {
        it.number: StoryDetails(it.title, it.taken_by_others, it.seconds_to_beat)
        for it in lent.stories.values()
    }
    rooms = {
        EnvelopeKey(number, envelope): Room(code=it.code)
        for number, part in lent.parts.items()
        for envelope, it in part.envelopes.items()
    }
    return WholeBox(
        lent.name, knows_one_route=lent.knows_one_route, contents=contents, stories=stories, rooms=rooms
    )


def _columns(face: Face) -> dict[str, str]:
    columns = {
        "kind": face.kind.value if face.kind else "",
        "next": " ".join(face.next),
        "replace": " ".join(face.replaces),
        "envelope": " ".join(map(str, face.envelopes)),
        **dict(zip(("hint1", "hint2", "solution"), face.hints, strict=True)),
    }
    return {column: text for column, text in columns.items() if text}
