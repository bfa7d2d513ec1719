"""Facts about envelopes, portable items and notes."""

from dataclasses import replace

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve.base import apply
from companion.campaigns.rules.state import Campaign, Envelope, Item, Note


@apply.register
def _envelope_marked(fact: facts.EnvelopeMarked, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    marked = Envelope(fact.part, fact.envelope, fact.state, (fact.story, sheet.serial if sheet else 0))
    others = (each for each in campaign.envelopes if (each.part, each.number) != (fact.part, fact.envelope))
    return replace(campaign, envelopes=(*others, marked))


@apply.register
def _item_kept(fact: facts.ItemKept, campaign: Campaign) -> Campaign:
    item = Item(campaign.serial + 1, fact.part, fact.text, fact.envelope)
    return replace(campaign, items=(*campaign.items, item), serial=item.number)


@apply.register
def _item_struck(fact: facts.ItemStruck, campaign: Campaign) -> Campaign:
    return replace(campaign, items=tuple(item for item in campaign.items if item.number != fact.item))


@apply.register
def _note_written(fact: facts.NoteWritten, campaign: Campaign) -> Campaign:
    note = Note(campaign.serial + 1, fact.story, fact.text)
    return replace(campaign, notes=(*campaign.notes, note), serial=note.number)


@apply.register
def _note_struck(fact: facts.NoteStruck, campaign: Campaign) -> Campaign:
    return replace(campaign, notes=tuple(note for note in campaign.notes if note.number != fact.note))
