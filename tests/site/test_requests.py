"""What holds for every request, in every mode."""

import logging
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from asylum import bodies
from asylum.logs import RedactingFormatter
from asylum.serving import processes
from companion.boxes.sealed import FOR_THE_ADMIN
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


@pytest.mark.parametrize(
    ("path", "file_limit", "words"),
    [
        ("/c/open/", transfer.MOST_BYTES, "is 160 MB"),
        ("/admin/boxes/box/import/", FOR_THE_ADMIN.file_bytes, "is 80 MB"),
        ("/admin/packs/pack/import/", MAX_BYTES, "is 5 MB"),
    ],
)
def test_an_upload_has_room_for_its_file_and_its_refusal_names_that_limit(client, path, file_limit, words):
    largest = bodies.largest_body(MULTIPART_CONTENT, path)
    answer = client.post(path, CONTENT_LENGTH=largest + 1)
    assert largest >= file_limit + bodies.MEGABYTE
    assert (answer.status_code, words in answer.text) == (413, True)


def test_a_campaign_file_larger_than_any_other_upload_arrives_whole(server):
    script = Remote(server).begin()
    padded = b" " * bodies.LARGEST_UPLOAD + script.get(f"{script.path}campaign.json").body
    fields = {"csrfmiddlewaretoken": "a" * 32, "file": SimpleUploadedFile("campaign.json", padded)}
    headers = {"Content-Type": MULTIPART_CONTENT, "Cookie": f"csrftoken={'a' * 32}"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as sender:
        sender.request("POST", "/c/open/", encode_multipart(BOUNDARY, fields), headers)
        assert sender.getresponse().status == 302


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
