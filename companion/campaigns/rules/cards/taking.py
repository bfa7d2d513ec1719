"""Taking cards from the main deck into the trail."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from companion.campaigns.rules.cards.box import Box, Face, Kind
from companion.campaigns.rules.cards.knowledge import Knowledge
from companion.campaigns.rules.cards.way_on import WayOn
from companion.campaigns.rules.facts import CardRead, CardsTaken, Fact, StoryEnded
from companion.campaigns.rules.state import Sheet, Step


def take(
    code: str, sheet: Sheet, way: WayOn, known: Knowledge, now: datetime, *, unchecked: bool = False
) -> list[Fact]:
    """Take a card, with the cards between where they are certain. An end card stops the clock."""
    route = way.certain_route(code)
    cards = read_cards(route[1:] if route else (code,), known, sheet.trail)
    only_narration = code in way.straight_ahead
    taken = CardsTaken(cards, now, new_puzzle=not only_narration, unchecked=unchecked)
    return [taken, stop_clock(sheet, now)] if cards[-1].kind is Kind.END else [taken]


def stop_clock(sheet: Sheet, now: datetime) -> StoryEnded:
    return StoryEnded(max(now, sheet.started_at))


def read_cards(codes: Iterable[str], known: Knowledge, trail: Iterable[Step]) -> tuple[CardRead, ...]:
    """Read cards in turn. Each one's replacements hold for the next; one met twice has its effects once."""
    met_before = {(step.card.code, step.card.supplementary) for step in trail}
    cards = []
    for code in codes:
        face, supplementary = known.face(code), code in known.replaced
        is_new = (code, supplementary) not in met_before
        envelopes, written = face.envelopes if is_new else (), known.part.envelopes
        card = CardRead(
            code,
            kind=face.kind,
            supplementary=supplementary,
            replaces=known.replacements_due(face) if is_new else (),
            envelopes=envelopes,
            text=face.text if known.on_screen else "",
            options=_options(face) if known.on_screen else (),
            locked=tuple(number for number in envelopes if number in written and written[number].code),
        )
        cards.append(card)
        known = known.after_replacing(card.replaces)
    return tuple(cards)


def as_now_written(sheet: Sheet, box: Box) -> CardRead:
    """The card on the screen. Codes are judged by the box as it is, so it follows its author's edits."""
    card = sheet.trail[-1].card
    face = card.face_now(box.part(sheet.part))
    if face is None or sheet.ended_at or sheet.is_on_fatal_card:
        return card
    return replace(card, text=_words_now(card, face), options=_options(face))


def _words_now(card: CardRead, face: Face) -> str:
    """A card that has only gained a replacement keeps its words: they must not tell of one never made."""
    has_gained_one = face.leads_on and not set(face.replaces) <= set(card.replaces)
    return card.text if has_gained_one and _options(face) == card.options else face.text


def _options(face: Face) -> tuple[str, ...]:
    return tuple(sorted(face.next)) if face.leads_on else ()
