"""Which envelopes are sealed, open or put back."""

from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import EnvelopeMarked, EnvelopeState, EnvelopeStruck, Fact, PackedAway
from companion.campaigns.rules.moves import MarkEnvelope, StrikeEnvelope
from companion.campaigns.rules.state import Campaign, Envelope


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
    opened = (
        Envelope(part, number, EnvelopeState.OPEN, (sheet.story, step.number))
        for sheet in campaign.sheets
        if sheet.part == part
        for step in sheet.trail
        for number in step.card.envelopes
    )
    marked = (envelope for envelope in campaign.envelopes if envelope.part == part)
    last = {each.number: each for each in sorted((*opened, *marked), key=lambda each: each.since)}
    return tuple(last[number] for number in sorted(last))
