from tests.remote import Remote

LISTEN = """
    window.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        heard.push(this.frequency.value);
        start.call(this, at);
    };
"""


def notes_heard(device, script):
    device.shows_version(script.state["version"])
    return device.page.evaluate("heard.splice(0)")


def test_only_a_device_that_asked_for_sound_makes_any_and_each_event_has_its_own(own_server, seat):
    script = Remote(own_server).begin("asylum")
    loud, silent = seat(script), seat(script)
    loud.tap("Settings")
    loud.page.get_by_label("Sound").check()
    for device in (loud, silent):
        device.page.add_init_script(LISTEN)
        device.page.reload()
        device.tap("Rules", "Close")

    tunes = []
    for action, fields in [("code", {"code": "4172"}), ("confirm", {"found": "yes"}), ("error", {})]:
        script.move(action, **fields)
        tunes.append(notes_heard(loud, script))
    script.move("undo")
    assert notes_heard(loud, script) == []

    own_server.let_time_pass(3600)
    script.move("pause")
    loud.page.wait_for_function("() => heard.length")
    tunes.append(notes_heard(loud, script))
    script.move("end")
    tunes.append(notes_heard(loud, script))

    assert all(tunes)
    assert len(set(map(tuple, tunes))) == 5
    assert notes_heard(silent, script) == []
