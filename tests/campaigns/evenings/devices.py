"""Devices on a bad network. Each does what the page's outbox does."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from companion.campaigns.rules import moves
from companion.tables.notices import Refused
from companion.tables.playing import Tap

ABOUT_THE_PUZZLE = moves.CheckCode | moves.MarkSolved | moves.Retrace | moves.TakeHint
_ids = count()


@dataclass(eq=False)
class MadeTap:
    move: object
    at: datetime
    seen: int
    undoes: "MadeTap | None" = None
    id: str = field(default_factory=lambda: f"tap-{next(_ids)}")
    counted: bool = False


class Device:
    def __init__(self, name, server, hears):
        self.name, self.server, self.hears = name, server, hears
        self.online = True
        self.screen = server.history
        self.waiting, self.set_aside = [], []

    @property
    def is_live(self):
        return self.online and not self.waiting

    @property
    def sheet(self):
        return self.screen.state.latest

    @property
    def shows_a_pause(self):
        for tap in reversed(self.waiting):
            if isinstance(tap.move, moves.Pause | moves.Resume) or getattr(tap.move, "resume", False):
                return isinstance(tap.move, moves.Pause)
        return self.sheet.status == "paused"

    def tap(self, move, undoes=None):
        tap = MadeTap(move, self.server.now, self.screen.version, undoes)
        self.waiting.append(tap)
        return tap

    def send_next(self, *, loses_the_answer=False):
        tap = self.waiting[0]
        is_counted = self._send(tap)
        if not loses_the_answer:
            self.waiting.pop(0)
            if not is_counted:
                self._set_aside(tap)

    def count_it(self, tap):
        if self._send(tap, anyway=True):
            self.set_aside.remove(tap)

    def look(self):
        if self.online:
            self.screen = self.server.history

    def _set_aside(self, tap):
        """Taps that build on it go with it."""
        builds_on_it = [
            each
            for each in self.waiting
            if isinstance(tap.move, ABOUT_THE_PUZZLE) and isinstance(each.move, ABOUT_THE_PUZZLE)
        ]
        self.waiting = [each for each in self.waiting if each not in builds_on_it]
        self.set_aside += [tap, *builds_on_it]

    def _send(self, tap, anyway=False):
        undoes = tap.undoes.id if tap.undoes else ""
        sent = Tap(tap.id, tap.seen, self.name, ago=self.server.now - tap.at, undoes=undoes, anyway=anyway)
        try:
            notice = self.server.receive(tap.move, sent)
        except Refused:
            return False
        tap.counted = True
        self.hears(notice)
        return True


class Network:
    def __init__(self, server, random, hears):
        self.random = random
        self.devices = [Device(name, server, hears) for name in "abc"[: random.randint(2, 3)]]
        self.flakiness = random.choice([0.03, 0.1, 0.25])

    def flicker(self):
        """Devices drop out and come back, and those that are back send some of what has waited."""
        for device in self.devices:
            device.online ^= self.random.random() < self.flakiness
        while (
            ready := [each for each in self.devices if each.online and each.waiting]
        ) and self.random.random() < 0.9:
            self.random.choice(ready).send_next(loses_the_answer=self.random.random() < 0.05)
        for device in self.devices:
            if device.is_live and self.random.random() < 0.7:
                self._count(device, device.set_aside)
        self.look()

    def come_back(self):
        """All of them, in any order. What is refused even so stays set aside."""
        for device in self.devices:
            device.online = True
        while ready := [each for each in self.devices if each.waiting]:
            self.random.choice(ready).send_next()
        set_aside = [(tap, device) for device in self.devices for tap in device.set_aside]
        for tap, device in sorted(set_aside, key=lambda each: each[0].at):
            self._count(device, [tap])
        self.look()

    def look(self):
        for device in self.devices:
            device.look()

    def not_counted_yet(self, but_for):
        """Every tap that the server lacks, less those that will reach it before this device's next one."""
        waiting = (tap for device in self.devices if device is not but_for for tap in device.waiting)
        return [*waiting, *(tap for device in self.devices for tap in device.set_aside)]

    def _count(self, device, taps):
        """Nobody insists on an undo, nor on a tap that they have tried to undo."""
        slips = [each for tap in device.set_aside if tap.undoes for each in (tap, tap.undoes)]
        for tap in [tap for tap in taps if tap not in slips]:
            device.count_it(tap)
