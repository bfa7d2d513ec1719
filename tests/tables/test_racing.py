import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.remote import Remote

CLIENTS, MOVES_EACH = 8, 200


def race(script, client):
    """Errors, hints and undos, a tenth of them sent twice. Gives the moves that were answered as made."""
    dice, made = random.Random(client), Counter()
    for number in range(MOVES_EACH):
        action = dice.choice(["error"] * 6 + ["hint"] * 3 + ["undo"])
        for _ in range(2 if dice.random() < 0.1 else 1):
            answer = script.move(action, request_id=f"{client}-{number}", level=1, puzzle="new")
            assert answer.status == 200
        made[action] += 1
    return made


def last_state_heard(stream, version):
    while (message := stream.next_message())["id"] != str(version):
        pass
    return json.loads(message["data"])


def test_eight_racing_clients_lose_nothing_double_nothing_and_agree(own_server):
    host = Remote(own_server).begin("asylum")
    head_start = CLIENTS * 5  # so that no undo can reach the start of the story
    for _ in range(head_start):
        host.move("error")
    scripts = [Remote(own_server, host.path) for _ in range(CLIENTS)]
    final_version = 1 + head_start + CLIENTS * MOVES_EACH

    with host.events() as stream, ThreadPoolExecutor(CLIENTS + 1) as pool:
        heard = pool.submit(last_state_heard, stream, final_version)
        made = sum(pool.map(race, scripts, range(CLIENTS)), Counter())
        states = [heard.result(), *(script.state for script in scripts)]

    marks = head_start + made["error"] + made["hint"] - made["undo"]
    assert {(state["version"], state["sheets"][0]["penalty_seconds"]) for state in states} == {
        (final_version, marks * 60)
    }
    rows = "SELECT (SELECT count(*) FROM campaigns_error) + (SELECT count(*) FROM campaigns_hinttick)"
    assert own_server.query(rows) == [(marks,)]
