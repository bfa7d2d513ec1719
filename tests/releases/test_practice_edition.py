"""Release 0.2.0 had a Practice Ward of words alone. Its database and its backup get the one with rooms."""

import pytest

from tests.releases.thawing import RELEASES, install_as_it_was, thaw
from tests.remote import Remote


@pytest.mark.parametrize("source", ["database", "backup"])
def test_the_old_practice_ward_is_replaced(source, install):
    server = install()
    if source == "database":
        install_as_it_was(RELEASES[1], server)
    else:
        server.succeed("restore", thaw(RELEASES[1], "backup.sqlite3", server))
    script = Remote(server.start()).begin("practice")
    assert [script.move("code", code=code).status for code in ("3861", "7482")] == [200, 200]
    assert script.state["rooms"]
