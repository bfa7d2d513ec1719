"""The campaign file: what it holds, and the way from it to a new table."""

import threading
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion import transactions
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.players import tidy_names
from companion.campaigns.rules.cards.ways_of_play import Way
from companion.campaigns.rules.facts import CampaignOpened, ErrorOverruled, PiecesHeld
from companion.campaigns.rules.log.facts_from_files import evolve_carefully, is_sound
from companion.campaigns.saving import boxes
from companion.campaigns.saving.boxes import NamedBox
from companion.tables import transfer
from companion.tables.forms import NameField
from companion.tables.notices import NotSaved
from companion.tables.transfer import Damaged, SavedMove


@dataclass(frozen=True)
class CampaignFile:
    name: str
    players: list[str]
    box: NamedBox
    moves: list[SavedMove]
    way_of_play: Way | None = None


FILE = transfer.FileKind("asylum-campaign", version=3, contents=CampaignFile)

# A huge file takes much memory and time. One at a time leaves the other threads to the players.
_turn_to_open = threading.Lock()


def save_file(campaign: Campaign) -> bytes:
    moves = [_without_hands(move) for move in transfer.saved_moves(campaign.table)]
    way = Way(campaign.way_of_play) if campaign.way_of_play else None
    return FILE.write(CampaignFile(campaign.table.name, campaign.players, boxes.named(campaign), moves, way))


def open_file(data: bytes) -> Campaign:
    """A new campaign at a new table. Raises Refused, and then nothing has been written."""
    if not _turn_to_open.acquire(timeout=transactions.SECONDS_TO_WAIT):
        raise NotSaved
    try:
        return _open(FILE.read(data))
    finally:
        _turn_to_open.release()


def _without_hands(move: SavedMove) -> SavedMove:
    """At the next table, pieces that absent devices held would never be offered to anyone."""
    return replace(move, facts=[fact for fact in move.facts if fact["fact"] != PiecesHeld.__name__])


def _open(saved: CampaignFile) -> Campaign:
    name, players = _names(saved)
    state = transfer.replay(saved.moves, ASYLUM, evolve_carefully, is_sound)
    _check_opening(saved.moves)
    boxes.check(saved.box)
    overruled = _overruled_codes(saved.moves)
    lent = boxes.read_lent(saved.box.lent) if saved.box.lent else None
    with transactions.writing():
        box = lent.store() if lent else boxes.find(saved.box, state, overruled, saved.way_of_play)
        campaign = Campaign.objects.create(
            table=transfer.table_from(ASYLUM, name, saved.moves),
            box=box or boxes.stand_in(saved.box),
            first_story=state.first_story,
            players=players,
            missing_box="" if box else saved.box.slug,
            missing_box_on_screen=not box and saved.box.on_screen,
            way_of_play=saved.way_of_play or "",
        )
        ASYLUM.project(campaign.table, ASYLUM.initial_state, state)
    return campaign


def _names(saved: CampaignFile) -> tuple[str, list[str]]:
    try:
        return NameField().clean(saved.name), tidy_names(saved.players)
    except ValidationError as error:
        raise Damaged(_("Its names are too long, or too many.")) from error


def _overruled_codes(moves: list[SavedMove]) -> set[str]:
    standing = (fact for move in moves if move.undone_by is None for fact in move.facts)
    return {fact["code"] for fact in standing if fact["fact"] == ErrorOverruled.__name__}


def _check_opening(moves: list[SavedMove]) -> None:
    names = [fact["fact"] for move in moves for fact in move.facts]
    opening = CampaignOpened.__name__
    if len(moves[0].facts) != 1 or names[0] != opening or opening in names[1:]:
        raise Damaged(_("It does not begin as a campaign does."))
