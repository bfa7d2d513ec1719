"""Against the real server: the stream is no Django view."""

import json
import signal

import pytest

from tests.remote import Remote


def test_a_stream_gives_the_present_state_and_then_each_change(server):
    script = Remote(server).begin()
    with script.events() as stream:
        assert stream.response.headers["Content-Type"].startswith("text/event-stream")
        assert stream.next_message()["id"] == "1"
        for version, action in enumerate(["pause", "error", "undo"], 2):
            script.move(action)
            message = stream.next_message()
            assert message["id"] == str(version)
            assert json.loads(message["data"]) == script.state


def test_pages_are_pushed_the_fragment_that_the_sender_got_and_never_its_refusal(server):
    script = Remote(server).begin()
    with script.events("?html=en") as stream:
        stream.next_message()
        script.move("code", code="12")
        answer = script.move("error")
        pushed = stream.next_message()["data"]
    assert pushed == answer.text
    assert "csrf" not in pushed
    assert "request_id" not in pushed


def test_a_quiet_stream_has_a_heartbeat(server):
    script = Remote(server).begin()
    with script.events("?html=en") as for_page, script.events() as for_script:
        for stream in (for_page, for_script):
            stream.next_message()
        assert for_page.next_block()["event"] == "heartbeat"
        assert for_script.next_block() == {"": "heartbeat"}


@pytest.mark.parametrize("action", ["new-link", "delete"])
def test_a_stream_ends_with_its_link(server, action):
    script = Remote(server).begin()
    with script.events() as stream:
        stream.next_message()
        script.move(action, confirm="yes")
        assert stream.next_message()["event"] == "gone"
        assert stream.next_message() is None
    assert script.get(script.path + "events").status == 404


def test_a_stream_checks_its_key_host_and_method(server):
    script = Remote(server).begin()
    for path in ("/c/nobody/events", "/events", f"{script.path}invite/events", "/c/%00/events"):
        assert script.get(path).status == 404
    assert script.get(script.path + "events", {"Host": "example.com"}).status == 400
    assert script.post(script.path + "events").status == 405


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_server_ends_its_streams_properly(own_server, stop):
    """A stream that had to be cut off would raise here, and leave an error in the server's log."""
    with Remote(own_server).begin("asylum").events() as stream:
        stream.next_message()
        own_server.stop(stop)
        assert stream.next_message() is None
