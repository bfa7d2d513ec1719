"""What a group keeps track of beside the sheet: envelopes, portable items and notes. None of it scores."""

from collections.abc import Iterable
from typing import assert_never

from companion.campaigns.rules import facts, guards, moves
from companion.campaigns.rules.box import Box
from companion.campaigns.rules.facts import EnvelopeState, Fact
from companion.campaigns.rules.refusal import Refusal, Why
from companion.campaigns.rules.state import Campaign, Envelope, Item, Note


def jot(campaign: Campaign, move: moves.Jotting, box: Box) -> list[Fact]:
    """Each note is added to the notebook by itself, so two people writing at once lose nothing."""
    story, part = guards.story_and_part(campaign, box)
    match move:
        case moves.MarkEnvelope():
            states = {envelope.number: envelope.state for envelope in envelopes(campaign, part)}
            is_so_already = states.get(move.envelope) is move.state
            return [] if is_so_already else [facts.EnvelopeMarked(story, part, move.envelope, move.state)]
        case moves.KeepItem():
            return [facts.ItemKept(part, move.text, move.envelope)]
        case moves.WriteNote():
            return [facts.NoteWritten(story, move.text)]
        case moves.StrikeItem():
            return [facts.ItemStruck(_listed(move.number, campaign.items))]
        case moves.StrikeNote():
            return [facts.NoteStruck(_listed(move.number, campaign.notes))]
        case _:
            assert_never(move)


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


def _listed(number: int, entries: Iterable[Item | Note]) -> int:
    if all(entry.number != number for entry in entries):
        raise Refusal(Why.NOT_LISTED)
    return number
