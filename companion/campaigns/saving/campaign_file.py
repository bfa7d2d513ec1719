"""The campaign file: what it holds, and the way from it to a new table."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion import transactions
from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.players import tidy_names
from companion.campaigns.rules.facts import CampaignOpened
from companion.campaigns.rules.log.facts_from_files import evolve_carefully
from companion.campaigns.saving import boxes
from companion.campaigns.saving.boxes import NamedBox
from companion.tables import transfer
from companion.tables.forms import NameField
from companion.tables.transfer import Damaged, SavedMove


@dataclass(frozen=True)
class CampaignFile:
    name: str
    players: list[str]
    box: NamedBox
    moves: list[SavedMove]


FILE = transfer.FileKind("asylum-campaign", version=1, contents=CampaignFile)


def save_file(campaign: Campaign) -> bytes:
    moves = transfer.saved_moves(campaign.table)
    return FILE.write(CampaignFile(campaign.table.name, campaign.players, boxes.named(campaign), moves))


def open_file(data: bytes) -> Campaign:
    """A new campaign at a new table. Raises Refused, and then nothing has been written."""
    saved = FILE.read(data)
    name, players = _names(saved)
    state = transfer.replay(saved.moves, ASYLUM, evolve_carefully)
    _check_opening(saved.moves)
    boxes.check(saved.box)
    with transactions.writing():
        box = boxes.find(saved.box, state)
        campaign = Campaign.objects.create(
            table=transfer.table_from(ASYLUM, name, saved.moves),
            box=box or boxes.stand_in(saved.box),
            first_story=state.first_story,
            players=players,
            missing_box="" if box else saved.box.slug,
            missing_box_on_screen=not box and saved.box.on_screen,
        )
        ASYLUM.project(campaign.table, ASYLUM.initial_state, state)
    return campaign


def _names(saved: CampaignFile) -> tuple[str, list[str]]:
    try:
        return NameField().clean(saved.name), tidy_names(saved.players)
    except ValidationError as error:
        raise Damaged(_("Its names are too long, or too many.")) from error


def _check_opening(moves: list[SavedMove]) -> None:
    names = [fact["fact"] for move in moves for fact in move.facts]
    opening = CampaignOpened.__name__
    if len(moves[0].facts) != 1 or names[0] != opening or opening in names[1:]:
        raise Damaged(_("It does not begin as a campaign does."))
