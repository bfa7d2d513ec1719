"""Two servers for simulated devices: one that only judges taps, which is quick, and the whole of one."""

from dataclasses import dataclass
from datetime import datetime

from companion.campaigns.game import ASYLUM
from companion.campaigns.models import Campaign
from companion.campaigns.rules.facts import CampaignOpened
from companion.campaigns.rules.log.facts_from_files import evolve_carefully
from companion.campaigns.saving import open_file, save_file
from companion.campaigns.saving.boxes import NamedBox
from companion.campaigns.saving.campaign_file import FILE, CampaignFile
from companion.campaigns.views.opening import begin_campaign
from companion.tables import log, storing, transfer
from companion.tables.history import Entry, History
from companion.tables.playing import judge, play
from companion.tables.scene import Scene
from tests.campaigns.rules.game import EVENING


@dataclass
class TableRow:
    played_at: datetime


class ServerInMemory:
    def __init__(self, box, now=EVENING):
        self.box, self.now, self.table = box, now, TableRow(now)
        self.history = History.fold(ASYLUM, (Entry(0, (CampaignOpened(1),)),))

    def receive(self, move, tap):
        """Gives the notice for the sender, or raises Refused."""
        if self.history.has_answered(tap.request_id):
            return None
        after, notice = judge(Scene(self.table, self.history, self.box), move, tap, self.now)
        if after is not self.history:
            self.history, self.table = after, TableRow(self.now)
        return notice

    def reopened(self):
        moves = [
            transfer.SavedMove(self.now, storing.to_json(entry.facts), entry.undone_by)
            for entry in self.history.entries
        ]
        saved = FILE.read(FILE.write(CampaignFile("", [], NamedBox("box", "Box", False, []), moves)))
        return transfer.replay(saved.moves, ASYLUM, evolve_carefully)


class ServerWithDatabase:
    """`row` is any box in the database. The rules are given `box` in its place."""

    def __init__(self, box, row, monkeypatch):
        self.box, self.now = box, EVENING
        monkeypatch.setattr("django.utils.timezone.now", lambda: self.now)
        monkeypatch.setattr(ASYLUM, "materials", lambda table: box)
        self.table = begin_campaign(row)
        self.history = log.read(self.table)

    def receive(self, move, tap):
        played = play(ASYLUM, self.table.key, move, tap)
        self.table, self.history = played.scene.table, played.scene.history
        return played.notice

    def reopened(self):
        assert log.read(self.table) == self.history
        return log.read(open_file(save_file(Campaign.objects.get(table=self.table))).table).state
