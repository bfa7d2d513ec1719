"""Secrecy on the real server, where a stream is no Django view and one change is pushed to every viewer.

Each message must be just what the viewer would fetch, which `test_secrecy` shows to give nothing away.
"""

import csv
import json
import re
from contextlib import ExitStack

from tests.irongate.dealt.phones import SEATS, VIEWERS
from tests.irongate.friends import HTMX
from tests.remote import Remote

MARKERS = r"zq(easy|medium|hard|question|clue|answer|said)"
WORDS = {"easy", "medium", "hard"}
CARDS = [
    {"deck": "item", "card": 1, "name": "cash", "count": 12},
    {"deck": "item", "card": 2, "name": "rope", "count": 4},
    *({"deck": "gate", "card": n + 1, "gate": n % 4 + 1, "items": "rope"} for n in range(12)),
    {"deck": "lucky", "card": 1, "name": "Luck", "effects": "discard 1 common"},
    {"deck": "action", "card": 1, "manner": "draw", **{word: f"zq{word}" for word in WORDS}},
    *(
        {"deck": "puzzle", "card": n, **{part: f"zq{part}{n}" for part in ("question", "clue", "answer")}}
        for n in (1, 2, 3)
    ),
]
PUZZLE, WITH_CLUE = {"question"}, {"question", "clue"}
JUDGING = {"question", "said", "answer"}
# Who makes which move, and then the only texts that may reach anyone. The claimant ends up with Ada's seat.
SCRIPT = [
    *((name, "sit", {"player": name}, {}) for name in SEATS),
    ("claimant", "claim", {"player": "Ada"}, {}),
    ("Ada", "roll", {"dice": "PP"}, {}),
    ("Ada", "lucky", {"items": "cash", "then_draw": "yes"}, {"Ada": PUZZLE}),
    ("Ada", "offer", {"player": "Kai", "give": ["cash"] * 2}, {"Ada": PUZZLE}),
    ("Kai", "accept", {"player": "Ada"}, {"Ada": PUZZLE}),
    ("Kai", "roll", {"dice": "AP"}, {"Ada": PUZZLE}),
    ("Kai", "draw", {"kind": "action"}, {"Ada": PUZZLE, "Kai": WORDS}),
    ("Kai", "perform", {"difficulty": "hard"}, {"Ada": PUZZLE, "Kai": WORDS}),
    ("board", "guessed", {"guesser": "Noor"}, {"Ada": PUZZLE}),
    ("Kai", "keep", {"card": 1}, {"Ada": PUZZLE}),
    ("Kai", "gate", {}, {"Ada": PUZZLE}),
    ("Ada", "clue", {"player": "Ada"}, {"Ada": WITH_CLUE}),
    ("board", "move-on", {}, {"Ada": WITH_CLUE}),
    ("Ada", "say", {"text": "zqsaid"}, {"Ada": WITH_CLUE, "Noor": JUDGING}),
    ("board", "consent", {"agree": "yes"}, {"claimant": WITH_CLUE, "Noor": JUDGING}),
    ("Noor", "answer", {"correct": "yes"}, {}),
    ("Kai", "stand", {}, {}),
]


def add_pack(server):
    path = server.folder / "markers.csv"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list({column: None for card in CARDS for column in card}))
        writer.writeheader()
        writer.writerows(CARDS)
    server.succeed("import_pack", path, "--pack", "markers")


def without_time(fragment):
    """The clock goes on between two renderings."""
    return re.sub(r'data-(now|stage)="\w+"|role="timer"[^<]*|<progress[^>]*>', "", fragment)


def test_each_stream_carries_its_own_viewers_screen_and_follows_the_seat(own_server):
    add_pack(own_server)
    devices = {viewer: Remote(own_server) for viewer in VIEWERS}
    opened = devices["board"].post("/irongate/", players="\n".join(SEATS), cards="app", pack="markers")
    with ExitStack() as stack:
        streams = {}
        for viewer, device in devices.items():
            device.path = opened.headers["Location"]
            streams[viewer] = [stack.enter_context(device.events(query)) for query in ("", "?html=en")]
            assert [stream.next_message()["id"] for stream in streams[viewer]] == ["0", "0"]
        for sender, action, fields, known in SCRIPT:
            claim = {"claim": devices["board"].state["claims"][0]["claim"]} if action == "consent" else {}
            assert devices[sender].move(action, **fields, **claim).status == 200, action
            for viewer, device in devices.items():
                state, fragment = (stream.next_message()["data"] for stream in streams[viewer])
                assert json.loads(state) == device.state
                assert without_time(fragment) == without_time(device.get(device.path, HTMX).text)
                assert set(re.findall(MARKERS, state)) == known.get(viewer, set()), (action, viewer)
                assert set(re.findall(MARKERS, fragment)) <= known.get(viewer, set()), (action, viewer)
    assert [viewer for viewer, device in devices.items() if "hand" in device.state] == ["Noor", "claimant"]
    for device in devices.values():
        with device.events() as stream:
            assert json.loads(stream.next_message()["data"]) == device.state
