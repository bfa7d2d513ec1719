import pytest

from tests.remote import Remote


def begin(server, players="Ada\nKai\nNoor"):
    script = Remote(server)
    script.path = script.post("/irongate/", players=players, cards="box").headers["Location"]
    return script


@pytest.fixture
def script(server):
    """A game for three, just set up."""
    return begin(server)
