from copy import deepcopy

import pytest
from django.test import Client

from companion import transactions
from companion.tables import game
from companion.tables.playing import open_table
from tests.tables import toy_game


class ToyTable:
    def __init__(self):
        self.client = Client()
        with transactions.writing():
            self.table = open_table(toy_game.TOY, "", [])
        self.url = self.table.get_absolute_url()

    def post(self, action, **fields):
        return self.client.post(f"{self.url}{action}/", fields, headers={"HX-Request": "true"})

    def say(self, word, **fields):
        return self.post("say", word=word, **fields)

    @property
    def state(self):
        return self.client.get(self.url + "state.json").json()


@pytest.fixture
def toy(db, settings, monkeypatch):
    monkeypatch.setitem(game._games, "toy", toy_game.TOY)
    settings.ROOT_URLCONF = toy_game.__name__
    (templates,) = deepcopy(settings.TEMPLATES)
    loaders = [
        ("django.template.loaders.locmem.Loader", toy_game.TEMPLATES),
        "django.template.loaders.filesystem.Loader",
    ]
    settings.TEMPLATES = [
        {**templates, "APP_DIRS": False, "OPTIONS": {**templates["OPTIONS"], "loaders": loaders}}
    ]
    return ToyTable()
