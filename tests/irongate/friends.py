"""Friends who play one game over Django's test client."""

from html import unescape

from django.test import Client

HTMX = {"HX-Request": "true"}


class Friends:
    def __init__(self, players="Ada\r\nKai\r\nNoor", **fields):
        self.client = Client()
        self.url = self.client.post("/irongate/", {"players": players, "cards": "box", **fields}).url

    def post(self, action, **fields):
        return self.client.post(f"{self.url}{action}/", fields, headers=HTMX)

    def move(self, action, **fields):
        """Gives the words on the screen afterwards."""
        answer = self.post(action, **fields)
        assert answer.status_code == 200, answer.text
        return " ".join(unescape(answer.text).split())

    def draw(self, kind):
        self.move("roll", dice="AP")
        return self.move("draw", kind=kind)

    def get(self, path="", **options):
        return self.client.get(self.url + path, **options)

    @property
    def state(self):
        return self.get("state.json").json()
