import json

import pytest
from django.urls import reverse

from companion.boxes.models import Card
from tests.boxes.illustrated import install_illustrated


class Bench:
    """The workshop of a box's first story, used as its page's scripts use it."""

    def __init__(self, client, box):
        self.client, self.box, self.story = client, box, box.stories.get(number=1)
        self.part = self.story.part

    def url(self, route="", **query):
        return reverse(f"admin:boxes_workshop{route}", args=[self.story.pk], query=query)

    def card(self, number, deck="main"):
        return Card.objects.get(part=self.part, deck=deck, number=number)

    def panel(self, **query):
        return self.client.get(self.url(**query), headers={"HX-Request": "true"}).text

    def send(self, field, seen, value):
        changes = json.dumps([{"field": field, "seen": seen, "value": value}])
        return self.client.post(self.url("_save"), {"changes": changes})

    def save(self, row, name, seen, value):
        return self.send(f"{row._meta.model_name}:{row.pk}:{name}", seen, value).json()["results"][0]

    def act(self, do, row=None, **fields):
        return self.client.post(self.url("_act"), {"do": do, "row": row.pk if row else "", **fields})


@pytest.fixture
def bench(admin_client, admin_user):
    return Bench(admin_client, install_illustrated(author=admin_user.username))
