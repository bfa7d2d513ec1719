"""A group that plays one campaign over Django's test client."""

from django.test import Client

from companion.tables.models import Table


class Group:
    def __init__(self, url, client=None):
        self.url = url
        self.client = client or Client()

    @classmethod
    def begin(cls, box, client=None, **fields):
        client = client or Client()
        answer = client.post("/campaigns/", {"box": box, **fields})
        assert answer.status_code == 302, f"No campaign was opened: {answer.status_code}"
        return cls(answer.url, client)

    def post(self, action, **fields):
        """Send a move as the pages do. The answer is the fresh fragment, whether it was made or refused."""
        return self.client.post(f"{self.url}{action}/", fields, headers={"HX-Request": "true"})

    def move(self, action, **fields):
        """Make a move that must not be refused, as a plain form: that is quicker, since nothing renders."""
        answer = self.client.post(f"{self.url}{action}/", fields)
        assert answer.status_code == 302, f"{action} {fields} was answered with {answer.status_code}"

    def play(self, *steps):
        """Each step is a code, or the name of a move that needs no fields: play("start", "3140")."""
        for step in steps:
            if step.isdigit():
                self.move("code", code=step)
            else:
                self.move(step)
        return self

    def get(self, path="", **options):
        return self.client.get(self.url + path, **options)

    @property
    def state(self):
        return self.get("state.json").json()

    @property
    def sheet(self):
        """The latest time sheet, as state.json has it."""
        return self.state["sheets"][-1]

    @property
    def key(self):
        return self.url.split("/")[-2]

    @property
    def table(self):
        return Table.objects.get(key=self.key)
