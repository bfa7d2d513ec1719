"""Repeats that arrive while the first request is still running."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from tests.remote import Remote
from tests.repeats.forms import form_on

ROUNDS, AT_ONCE = 10, 4


def answers_to_a_burst(form, sender, servers):
    """Each goes to the next server, with the same cookies."""
    senders = [Remote(servers[number % len(servers)]) for number in range(AT_ONCE)]
    for each in senders:
        each.cookies = deepcopy(sender.cookies)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        answers = pool.map(lambda each: each.post(form.action, **form.fields), senders)
        return {(answer.status, answer.headers["Location"]) for answer in answers}


def open_relink_and_delete(*servers):
    sender = Remote(servers[0])
    for _ in range(ROUNDS):
        ((_, table),) = answers_to_a_burst(form_on(sender, "/", "/campaigns/"), sender, servers)
        ((_, invite),) = answers_to_a_burst(form_on(sender, f"{table}invite/", "new-link/"), sender, servers)
        delete = form_on(sender, invite.replace("/invite/", "/manage/"), "delete/")
        assert answers_to_a_burst(delete, sender, servers) == {(302, "/")}
    assert servers[0].query("SELECT count(*) FROM tables_table") == [(0,)]


def test_a_burst_on_one_server_gets_one_answer(own_server):
    open_relink_and_delete(own_server)


@pytest.mark.postgres
def test_a_burst_across_two_servers_gets_one_answer(own_server, install):
    open_relink_and_delete(own_server, install(**own_server.variables).start())
