"""Taps that waited for the network, over HTTP. The tablet is offline, and the group's phone is not."""

import html
from datetime import timedelta

from companion.tables import log
from tests.campaigns.group import Group


class Evening:
    """Each tap comes a minute after the one before."""

    def __init__(self, clock, box, *steps):
        self.clock, self.group = clock, Group.begin(box).play("start", *steps)
        self.seen, self.waiting = self.group.state["version"], []

    def offline(self, action, **fields):
        self.clock.add(minutes=1)
        self.waiting.append((action, {"request_id": f"tap-{self.clock.now}", **fields}, self.clock.now))

    def online(self, action, **fields):
        self.clock.add(minutes=1)
        self.group.move(action, device="phone", **fields)

    def reconnect(self, **more):
        """Gives the statuses. What was not made goes on waiting."""
        self.clock.add(minutes=1)
        taps, self.waiting, self.answers = self.waiting, [], []
        for action, fields, at in taps:
            ago = (self.clock.now - at) // timedelta(milliseconds=1)
            self.answers.append(
                self.group.post(action, seen=self.seen, device="tablet", ago=ago, **fields, **more)
            )
            self.waiting += [] if self.answers[-1].status_code == 200 else [(action, fields, at)]
        return [answer.status_code for answer in self.answers]

    @property
    def told(self):
        return html.unescape("".join(answer.text for answer in self.answers))

    @property
    def sheet(self):
        return self.group.sheet

    @property
    def recorded(self):
        return log.read(self.group.table).state.sheets[0]

    @property
    def minutes_paused(self):
        return [(pause.end - pause.start) // timedelta(minutes=1) for pause in self.recorded.pauses]
