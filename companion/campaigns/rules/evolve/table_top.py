"""Facts about envelopes, portable items, notes and recaps."""

from collections.abc import Iterable
from dataclasses import replace

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve.base import apply, on_sheet
from companion.campaigns.rules.evolve.bookmarks import before_later_bookmarks
from companion.campaigns.rules.state import Campaign, Envelope, Item, Note, Unlock, Verdict
from companion.campaigns.rules.table_top.recap import rewritten

# Each is sent with every screen. Past this many, the oldest is forgotten.
MOST_HANDS = 100


@apply.register
def _envelope_marked(fact: facts.EnvelopeMarked, campaign: Campaign) -> Campaign:
    rooms = (facts.Room(fact.envelope, fact.state),)
    if (sheet := campaign.sheet(fact.story)) and sheet.rooms_to_restore:
        others = tuple(room for room in sheet.rooms_to_restore if room.envelope != fact.envelope)
        campaign = on_sheet(campaign, fact.story, rooms_to_restore=others)
    return _with_rooms(before_later_bookmarks(campaign, fact.at, rooms=rooms), fact.story, fact.part, rooms)


@apply.register
def _envelope_struck(fact: facts.EnvelopeStruck, campaign: Campaign) -> Campaign:
    others = (each for each in campaign.envelopes if (each.part, each.number) != (fact.part, fact.envelope))
    return replace(campaign, envelopes=tuple(others))


@apply.register
def _locks_opened(fact: facts.LocksOpened, campaign: Campaign) -> Campaign:
    """It may have come late, so it goes by what it finds on the sheet."""
    sheet = campaign.sheet(fact.story)
    step = sheet.last_met(fact.card, fact.at) if sheet else None
    if sheet is None or step is None:
        return campaign
    serial = sheet.serial + 1
    unlocks = (*sheet.unlocks, *(Unlock(serial, each, fact.code, step.number) for each in fact.envelopes))
    campaign = on_sheet(campaign, fact.story, unlocks=unlocks, serial=serial)
    took_the_card = isinstance(sheet.news, facts.CardsTaken) and fact.code == fact.card
    if took_the_card or sheet.last_moment > fact.at:
        return campaign
    verdict = Verdict(fact.code, facts.Result.ACCEPTED)
    return on_sheet(campaign, fact.story, question=None, verdict=verdict, news=fact)


@apply.register
def _packed_away(fact: facts.PackedAway, campaign: Campaign) -> Campaign:
    rooms = (facts.Room(number, facts.EnvelopeState.PUT_BACK) for number in fact.envelopes)
    return on_sheet(_with_rooms(campaign, fact.story, fact.part, rooms), fact.story, is_packed_away=True)


@apply.register
def _table_top_restored(fact: facts.TableTopRestored, campaign: Campaign) -> Campaign:
    sheet = campaign.sheet(fact.story)
    if sheet is None:
        return campaign
    rooms = {room.envelope: room for room in (*sheet.rooms_to_restore, *fact.rooms)}
    for thing in fact.returned:
        same = [item.number for item in campaign.items if (item.part, item.thing) == (fact.part, thing)]
        campaign = _item_struck(facts.ItemStruck(max(same, default=0)), campaign)
    for thing in fact.regained:
        campaign = _item_kept(facts.ItemKept(fact.part, thing.text, thing.envelope), campaign)
    return on_sheet(
        _with_rooms(campaign, fact.story, fact.part, fact.rooms),
        fact.story,
        rooms_to_restore=tuple(rooms.values()),
        things_to_return=sheet.things_to_return + fact.returned,
        things_to_regain=sheet.things_to_regain + fact.regained,
    )


@apply.register
def _item_kept(fact: facts.ItemKept, campaign: Campaign) -> Campaign:
    item = Item(campaign.serial + 1, fact.part, fact.text, fact.envelope)
    campaign = before_later_bookmarks(campaign, fact.at, things=(item.thing,))
    return replace(campaign, items=(*campaign.items, item), serial=item.number)


@apply.register
def _item_struck(fact: facts.ItemStruck, campaign: Campaign) -> Campaign:
    return replace(campaign, items=tuple(item for item in campaign.items if item.number != fact.item))


@apply.register
def _pieces_held(fact: facts.PiecesHeld, campaign: Campaign) -> Campaign:
    others = (each for each in campaign.hands if replace(each, pieces=fact.pieces) != fact)
    return replace(campaign, hands=(*others, fact)[-MOST_HANDS:])


@apply.register
def _note_written(fact: facts.NoteWritten, campaign: Campaign) -> Campaign:
    note = Note(campaign.serial + 1, fact.story, fact.text)
    return replace(campaign, notes=(*campaign.notes, note), serial=note.number)


@apply.register
def _note_struck(fact: facts.NoteStruck, campaign: Campaign) -> Campaign:
    return replace(campaign, notes=tuple(note for note in campaign.notes if note.number != fact.note))


@apply.register
def _recap_written(fact: facts.RecapWritten, campaign: Campaign) -> Campaign:
    others = (each for each in campaign.recaps if each.story != fact.story)
    recaps = (*others, rewritten(campaign.recap(fact.story), fact))
    return replace(campaign, recaps=tuple(sorted(recaps, key=lambda each: each.story)))


def _with_rooms(campaign: Campaign, story: int, part: int, rooms: Iterable[facts.Room]) -> Campaign:
    sheet = campaign.sheet(story)
    since = story, sheet.serial if sheet else 0
    marked = {room.envelope: Envelope(part, room.envelope, room.state, since) for room in rooms}
    others = (each for each in campaign.envelopes if each.part != part or each.number not in marked)
    return replace(campaign, envelopes=(*others, *marked.values()))
