"""Which envelopes are sealed, open or put back."""

from companion.campaigns.rules.facts import EnvelopeMarked, EnvelopeState, Fact
from companion.campaigns.rules.moves import MarkEnvelope
from companion.campaigns.rules.state import Campaign, Envelope


def mark_envelope(campaign: Campaign, move: MarkEnvelope, story: int, part: int) -> list[Fact]:
    states = {envelope.number: envelope.state for envelope in envelopes(campaign, part)}
    is_so_already = states.get(move.envelope) is move.state
    return [] if is_so_already else [EnvelopeMarked(story, part, move.envelope, move.state)]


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
