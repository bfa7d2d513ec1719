"""What holds for every request, in every mode."""

import logging
import socket
from contextlib import ExitStack
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from asylum import bodies
from asylum.logs import RedactingFormatter
from asylum.serving import processes
from companion.spreadsheets.limits import MAX_BYTES
from companion.tables import transfer
from companion.tables.models import new_key
from tests.remote import Remote


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/nothing/", "/static/site/base.css"])
def test_every_answer_has_the_strict_policy(server, path):
    policy = Remote(server).get(path).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_form_that_is_too_large_is_refused_and_changes_nothing(server):
    script = Remote(server).begin()
    answer = script.move("error", padding="x" * bodies.LARGEST_FORM)
    assert (answer.status, "1 MB" in answer.text) == (413, True)
    assert script.state["version"] == 1


def test_an_upload_may_be_larger_so_that_a_files_own_limit_speaks_first(client, db):
    def upload(size):
        return client.post("/c/open/", {"file": SimpleUploadedFile("campaign.json", bytes(size))})

    assert "5 MB" in upload(max(MAX_BYTES, transfer.MOST_BYTES) + 1).text
    assert upload(bodies.LARGEST_UPLOAD).status_code == 413


def begin_post(server, length):
    sender = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    cookie = f"Cookie: csrftoken={'a' * 32}\r\nContent-Type: application/x-www-form-urlencoded"
    head = f"POST /join/ HTTP/1.1\r\nHost: localhost\r\n{cookie}\r\nContent-Length: {length}\r\n\r\n"
    sender.sendall(head.encode())
    return sender


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with begin_post(server, 10**10) as sender:
        assert sender.recv(12) == b"HTTP/1.1 413"


def test_phones_that_fall_asleep_in_the_middle_of_a_post_hold_nobody_up(server):
    with ExitStack() as sleepers:
        for _ in range(20):
            sleepers.enter_context(begin_post(server, 100))
        assert Remote(server).begin().move("error").status == 200


@pytest.mark.parametrize("line", ["GET /g/{}/events", quote("/c/", safe="") + "{}", "Key (key)=({}) exists"])
def test_a_key_is_taken_out_of_a_log_line(line):
    record = logging.makeLogRecord({"msg": line.format(new_key())})
    assert RedactingFormatter().format(record) == line.format("<key>")


def test_uvicorn_logs_only_through_the_handler_that_takes_keys_out():
    assert not processes.configure(workers=2).access_log
    assert not logging.getLogger("uvicorn").handlers + logging.getLogger("uvicorn.error").handlers
    assert isinstance(logging.getLogger().handlers[0].formatter, RedactingFormatter)
