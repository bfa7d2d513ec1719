"""A move runs a fixed number of queries, however long the campaign is. Its transaction is not counted."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.boxes.files import import_box
from tests.campaigns.group import Group
from tools.full_box import full_box

BOX = full_box()


def queries_of(group, action, **fields):
    seen = group.table.version
    with CaptureQueriesContext(connection) as captured:
        assert group.post(action, seen=seen, request_id=f"tap {seen}", **fields).status_code == 200
    # On PostgreSQL a change also tells the other server processes, which is not counted.
    return sum("SAVEPOINT" not in query["sql"] and "pg_notify" not in query["sql"] for query in captured)


@pytest.mark.parametrize("story", [1, 10])
def test_each_move_runs_a_fixed_number_of_queries(db, story):
    import_box(BOX.file, "full")
    group = Group.begin("full")
    for earlier in range(1, story):
        group.play("start", "9000", *BOX.answers[earlier])

    group.play("start")
    assert queries_of(group, "code", code="9000") == 6
    assert queries_of(group, "code", code="9000") == 2
    assert queries_of(group, "hint", level=3) == 6
    assert queries_of(group, "code", code=BOX.answers[story][0]) == 5
    assert queries_of(group, "note", text="A clue") == 4
    assert queries_of(group, "undo") == 5
    assert queries_of(group, "pause") == 5
    assert queries_of(group, "end") == 5
