"""Repeats that arrive while the first request is still running."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from copy import deepcopy

import pytest
from django.db import connection

from companion.repeats.turns import turn_of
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


@pytest.mark.postgres
@pytest.mark.django_db
def test_a_repeat_waits_for_longer_than_a_move_would():
    def take_a_turn():
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 1")
            with turn_of("form"):
                return "had its turn"

    with ThreadPoolExecutor(1) as pool:
        with turn_of("form"):
            repeat = pool.submit(take_a_turn)
            assert not wait([repeat], timeout=0.3).done
        assert repeat.result() == "had its turn"
