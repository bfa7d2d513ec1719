import csv

import pytest

from companion.irongate.packs import limits
from companion.irongate.rules.pieces import Item
from companion.tables.browsers import COOKIE
from tests.browser.conftest import PHONE
from tests.browser.device import Device
from tests.remote import Remote

PACK = "longest"


def words(length):
    return ("lorem ipsum " * length)[:length].strip()


def longest_cards():
    """Every action is drawn, and every Lucky card asks for items and a player."""
    line, remark = words(limits.LONGEST_LINE), words(limits.LONGEST_REMARK)
    price = ", ".join([*Item, "cash", "soap"])
    puzzle = {"question": words(limits.LONGEST_QUESTION), "clue": remark, "answer": remark}
    return {
        "item": [{"name": item, "count": 12} for item in Item],
        "gate": [{"gate": gate, "items": price} for gate in (1, 2, 3, 4) for _ in range(8)],
        "lucky": [{"name": line, "text": remark, "effects": "swap 2 any chosen"}],
        "action": [{"manner": "draw", "easy": "Sock", "medium": "Windmill", "hard": line}],
        "puzzle": [puzzle] * 10,
    }


@pytest.fixture(scope="package")
def _longest_pack(server, tmp_path_factory):
    rows = [
        {"deck": deck, "card": number, **card}
        for deck, cards in longest_cards().items()
        for number, card in enumerate(cards, start=1)
    ]
    path = tmp_path_factory.mktemp("pack") / "pack.csv"
    with path.open("w", newline="") as file:
        sheet = csv.DictWriter(file, list({column: None for row in rows for column in row}))
        sheet.writeheader()
        sheet.writerows(rows)
    server.succeed("import_pack", path, "--pack", PACK)


class Table:
    """A dealt game that scripts play. `screen_of` opens what one of them would see."""

    def __init__(self, server, open_device, players, **options):
        self.server, self.open_device = server, open_device
        self.board = Remote(server)
        opened = self.board.post("/irongate/", players="\n".join(players), cards="app", pack=PACK, **options)
        self.path = self.board.path = opened.headers["Location"]
        self.seats = {}

    def seat(self, *players):
        for player in players:
            self.seats[player] = Remote(self.server, self.path)
            self.play(player, "sit", player=player)
        return self

    def play(self, who, action, /, **fields):
        answer = self.seats.get(who, self.board).move(action, **fields)
        assert answer.status == 200, answer.text

    def screen_of(self, who, viewport=PHONE, **options):
        """`who` is a player, "board", or None for a browser that is new to the table."""
        page = self.open_device(viewport, reduced_motion="reduce", **options)
        if who:
            browser = self.seats.get(who, self.board).cookies[COOKIE].value
            page.context.add_cookies([{"name": COOKIE, "value": browser, "url": self.server.url}])
        return Device(page, self.server, self.path)


@pytest.fixture
def deal(server, open_device, _longest_pack):
    return lambda players=("Ada", "Kai", "Noor"), **options: Table(server, open_device, players, **options)


@pytest.fixture
def table(deal):
    return deal().seat("Ada", "Kai", "Noor")
