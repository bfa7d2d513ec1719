"""The devices at a dealt game, over Django's test client."""

from django.test import Client
from django.urls import get_resolver

from companion import transactions
from companion.irongate.game import IRON_GATE
from companion.irongate.views import playing
from companion.tables import browsers, log
from companion.tables.playing import open_table
from tests.irongate.dealt.party import cookie
from tests.irongate.friends import HTMX

SEATS = ("Ada", "Kai", "Noor")
VIEWERS = (*SEATS, "board", "onlooker", "claimant")

# From the URL configuration, so that a new route cannot be forgotten. Each is a path below the table's own.
_, _routes = get_resolver().namespace_dict[IRON_GATE.name]
ROUTES = {
    str(route.pattern).removeprefix("<slug:key>/"): route.callback
    for group in _routes.url_patterns
    for route in getattr(group, "url_patterns", ())
}
MOVES = [path.rstrip("/") for path, view in ROUTES.items() if view.__module__ == playing.__name__] + ["undo"]


class Phones:
    def __init__(self, url):
        self.url = url
        self.clients = {}

    @classmethod
    def at(cls, party, key=None):
        """A table with the moves that the party has made."""
        opening, *later = party.history.entries
        with transactions.writing():
            table = open_table(IRON_GATE, "", opening.facts)
            for entry in later:
                log.append(table, entry, "", table.created_at)
            table.key = key or table.key
            table.save()
            IRON_GATE.project(table, IRON_GATE.initial_state, party.game)
        log.keep(table, log.read(table))
        return cls(table.get_absolute_url())

    def client(self, device):
        if device not in self.clients:
            self.clients[device] = Client()
            self.clients[device].cookies[browsers.COOKIE] = cookie(device)
        return self.clients[device]

    def post(self, device, action, /, **fields):
        return self.client(device).post(f"{self.url}{action}/", fields, headers=HTMX)

    def move(self, device, action, /, **fields):
        answer = self.post(device, action, **fields)
        assert answer.status_code == 200, answer.text[-1000:]
        return answer

    def get(self, device, path="", **options):
        return self.client(device).get(self.url + path, **options)

    def state(self, device="board"):
        return self.get(device, "state.json").json()
