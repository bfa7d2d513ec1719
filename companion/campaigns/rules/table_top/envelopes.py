"""Which envelopes are sealed, open or put back."""

from collections.abc import Iterator

from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import (
    CardRead,
    EnvelopeMarked,
    EnvelopeState,
    EnvelopeStruck,
    Fact,
    PackedAway,
)
from companion.campaigns.rules.moves import MarkEnvelope, StrikeEnvelope
from companion.campaigns.rules.state import Campaign, Envelope, Sheet


def mark_envelope(campaign: Campaign, move: MarkEnvelope, story: int, part: int) -> list[Fact]:
    states = {envelope.number: envelope.state for envelope in envelopes(campaign, part)}
    is_so_already = states.get(move.envelope) is move.state
    return [] if is_so_already else [EnvelopeMarked(story, part, move.envelope, move.state)]


def strike_envelope(campaign: Campaign, move: StrikeEnvelope, part: int) -> list[Fact]:
    """For a number typed by mistake. An envelope that a card opened stays with that card."""
    if move.envelope not in marked_by_the_group(campaign, part):
        raise Refusal(Why.NOT_LISTED)
    return [EnvelopeStruck(part, move.envelope)]


def pack_away(campaign: Campaign) -> list[Fact]:
    sheet = guards.finished_sheet(guards.latest_sheet(campaign))
    out = (each for each in envelopes(campaign, sheet.part) if each.state is not EnvelopeState.PUT_BACK)
    packed = PackedAway(sheet.story, sheet.part, tuple(each.number for each in out))
    return [] if sheet.is_packed_away and not packed.envelopes else [packed]


def marked_by_the_group(campaign: Campaign, part: int) -> tuple[int, ...]:
    """The one marked most recently comes last."""
    return tuple(each.number for each in campaign.envelopes if each.part == part)


def envelopes(campaign: Campaign, part: int) -> tuple[Envelope, ...]:
    """The part's envelopes that have been met, each as a card or the group last left it.

    Those opened by cards are read from the trails, so they go when a retrace or an overrule takes the card.
    """
    opened = unlocked(campaign, part)
    by_play = (
        each for sheet in campaign.sheets if sheet.part == part for each in _met_in_play(sheet, opened)
    )
    marked = (envelope for envelope in campaign.envelopes if envelope.part == part)
    last = {each.number: each for each in sorted((*by_play, *marked), key=lambda each: each.since)}
    return tuple(last[number] for number in sorted(last))


def cards_read(campaign: Campaign, part: int) -> Iterator[CardRead]:
    return (step.card for sheet in campaign.sheets if sheet.part == part for step in sheet.trail)


def handed_out(campaign: Campaign, part: int, box: Box) -> tuple[int, ...]:
    """On screen: in order, what the cards that were read hand out as they are now written.

    The puzzles ahead are those of the box as it is, and may need an envelope that is new.
    """
    cards = (card.face_now(box.part(part)) or card for card in cards_read(campaign, part))
    return tuple(dict.fromkeys(number for card in cards for number in card.envelopes))


def unlocked(campaign: Campaign, part: int) -> set[int]:
    sheets = (sheet for sheet in campaign.sheets if sheet.unlocks and sheet.part == part)
    return {each.envelope for sheet in sheets for each in sheet.standing_unlocks}


def _met_in_play(sheet: Sheet, opened: set[int]) -> Iterator[Envelope]:
    for step in sheet.trail:
        for number in step.card.envelopes:
            is_sealed = number in step.card.locked and number not in opened
            state = EnvelopeState.SEALED if is_sealed else EnvelopeState.OPEN
            yield Envelope(sheet.part, number, state, (sheet.story, step.number))
    for unlock in sheet.standing_unlocks:
        yield Envelope(sheet.part, unlock.envelope, EnvelopeState.OPEN, (sheet.story, unlock.number))
