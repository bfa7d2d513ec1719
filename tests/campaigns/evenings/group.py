"""A group that plays a true box, marks a paper sheet, and taps each thing on whichever device is nearest."""

import re
from datetime import timedelta
from itertools import count

from companion.campaigns.rules import moves
from companion.campaigns.rules.cards.box import Kind
from companion.tables.playing import Undo
from tests.campaigns.evenings.devices import ABOUT_THE_PUZZLE, Network
from tests.campaigns.evenings.paper import PaperSheet


class Group:
    def __init__(self, true_box, server, random):
        self.true_box, self.server, self.random = true_box, server, random
        self.network = Network(server, random, self.hears)
        self.swapped = {part: set() for part in true_box.parts}
        self.wrong_codes = map(str, count(5000))
        self.taps, self.left_aside, self.papers = [], [], {}
        self.story_of = {}  # by tap
        self.reached = {}  # when each puzzle was first read, by story and card

    def play_story(self, story):
        self.story, self.discards, self.typed, self.swaps, self.chosen = story, [], [], [], set()
        self.ever_read, self.owes_a_choice = set(), False
        self.network.look()
        self.wait()
        self.paper = self.papers[story.number] = PaperSheet(self.server.now)
        self.tap(self.network.devices[0], moves.Start())
        code, device = story.first_card, None
        while (face := self.read(code)).kind is not Kind.END:
            code, device = self.go_on(code, face)
        # The End follows the last code at once, in case the app does not know that card.
        device = device or self.nearest()
        self.paper.end = self.server.now
        if device.sheet.ended_at is None:
            self.tap(device, moves.End())
        self.wait()
        self.network.come_back()
        self.correct(self.network.devices[0])
        for device in self.network.devices:
            self.left_aside += device.set_aside
            device.set_aside = []

    # At the table

    def read(self, code):
        decks, swapped = self.true_box.parts[self.story.part], self.swapped[self.story.part]
        face = (decks.supplementary if code in swapped else decks.main).cards[code]
        self.discards.append(code)
        self.ever_read.add(code)
        for card in sorted(set(face.replaces) - swapped):
            swapped.add(card)
            self.swaps.append((len(self.discards), card))
        return face

    def go_on(self, code, face):
        if face.kind is Kind.FATAL:
            face = self.go_back()
        ahead = self.choose(face) if face.kind is Kind.CHOICE else face.next[0]
        if face.kind is Kind.PUZZLE:
            self.puzzle_over(code)
            if self.random.random() < 0.15:
                self.tap(self.nearest(), moves.MarkSolved())
                return ahead, None
        elif face.kind is Kind.STORY or self.random.random() < 0.4:
            self.owes_a_choice |= face.kind is Kind.CHOICE
            return ahead, None
        # A repeated code that the app does not expect is free, and so leaves nothing to look at again.
        device = self.nearest(self.knows_the_way if ahead in self.ever_read else lambda device: True)
        self.owes_a_choice = False
        self.typed.append((len(self.discards), ahead, self.type(device, ahead, "yes")))
        return ahead, device

    def choose(self, face):
        """No option is tried twice, so every story ends."""
        self.last_choice = len(self.discards), face
        code = self.random.choice([code for code in face.next if (face, code) not in self.chosen])
        self.chosen.add((face, code))
        return code

    def go_back(self):
        depth, choice = self.last_choice
        self.swapped[self.story.part] -= {card for made_at, card in self.swaps if made_at > depth}
        self.discards, self.swaps = self.discards[:depth], [each for each in self.swaps if each[0] <= depth]
        self.typed = [each for each in self.typed if each[0] < depth]
        last_typed = self.typed[-1][2] if self.typed else None
        device = self.nearest(
            lambda device: last_typed is None or self.shows(device, last_typed), even_if_dead=True
        )
        if last_typed in device.waiting:
            card = self.typed[-1][1]
        else:
            card = next(code for code in reversed(device.sheet.codes) if code in self.discards)
        self.tap(device, moves.Retrace(card))
        return choice

    def puzzle_over(self, code):
        puzzle = self.story.number, code
        takes_hints = puzzle not in self.reached and not self.owes_a_choice
        self.reached.setdefault(puzzle, self.server.now)
        tried = []
        while self.random.random() < 0.7:
            acts = [self.mark_error, self.take_a_break, self.write_note, lambda: self.try_wrong_code(tried)]
            self.random.choice([*acts, *[lambda: self.take_hint(puzzle)] * 2 * takes_hints])()

    def mark_error(self):
        device = self.nearest()
        tap = self.tap(device, moves.MarkError())
        self.paper.errors[tap].append(tap)
        if self.random.random() < 0.3:
            self.wait()
            self.paper.undos.append(self.tap(device, Undo(), undoes=tap))

    def try_wrong_code(self, tried):
        tried.append(self.random.choice([*tried, next(self.wrong_codes), next(self.wrong_codes)]))
        device, code = self.nearest(), tried[-1]
        is_sure_to_be_charged = (
            self.server.box.parts[self.story.part].main.is_complete and tried.count(code) == 1
        )
        if (
            is_sure_to_be_charged
            and not device.online
            and not self.network.not_counted_yet(device)
            and device.screen is self.server.history
            and self.random.random() < 0.5
        ):
            self.paper.errors[code].append(
                self.tap(device, moves.CheckCode(code, resume=device.shows_a_pause))
            )
            self.paper.errors[code].append(self.tap(device, moves.MarkError()))
        else:
            self.paper.errors[code].append(self.type(device, code, "no_card"))

    def take_hint(self, puzzle):
        device, rung = self.nearest(self.knows_the_way), self.random.randint(1, 3)
        earlier = [tap for tap, _ in self.paper.hints[puzzle] if tap.counted or tap in device.waiting]
        hint = moves.TakeHint(rung, "same" if earlier else "new", resume=device.shows_a_pause)
        self.paper.hints[puzzle].append((self.tap(device, hint), rung))

    def take_a_break(self):
        device = self.nearest(lambda device: not device.shows_a_pause)
        paused = self.tap(device, moves.Pause())
        self.server.now += timedelta(minutes=self.random.randint(1, 20))
        self.tap(self.nearest(lambda each: each.shows_a_pause and self.shows(each, paused)), moves.Resume())
        self.paper.paused += self.server.now - paused.at

    def write_note(self):
        self.tap(self.nearest(), moves.WriteNote(f"note {len(self.taps)}"))

    def correct(self, device):
        number, paper, chance = self.story.number, self.paper, self.random.random
        if chance() < 0.3:
            paper.start = paper.start.replace(second=0) - timedelta(minutes=self.random.randint(0, 3))
            paper.end = paper.end.replace(second=0) + timedelta(minutes=self.random.randint(2, 9))
            paused = paper.paused // timedelta(minutes=1) if chance() < 0.5 else None
            paper.paused = paper.paused if paused is None else timedelta(minutes=paused)
            self.tap(
                device,
                moves.CorrectTimes(number, f"{paper.start:%I:%M %p}", f"{paper.end:%I:%M %p}", paused=paused),
            )
        number = self.random.choice(list(self.papers))
        if chance() < 0.3:
            tap = self.tap(device, moves.MarkError(number))
            self.papers[number].errors[tap].append(tap)
        if chance() < 0.3:
            rung = self.random.randint(1, 3)
            tap = self.tap(device, moves.TakeHint(rung, "new", story=number))
            self.papers[number].hints[tap].append((tap, rung))

    # On the devices

    def hears(self, notice):
        """A wrong code whose minute is given back, and named, counts as shown."""
        if notice and notice.title.startswith("No longer charged"):
            for code in set(re.findall("[0-9]{4}", notice.title)).intersection(self.paper.errors):
                self.paper.errors[code] = [tap for tap in self.paper.errors[code] if not tap.counted]

    def wait(self):
        self.server.now += timedelta(seconds=self.random.randint(11, 90))

    def nearest(self, suits=lambda device: True, *, even_if_dead=False):
        """Time passes, and someone picks up a device whose screen offers the tap."""

        def offers_it(device):
            has_retraced = any(isinstance(tap.move, moves.Retrace) for tap in device.waiting)
            is_dead = device.sheet.is_on_fatal_card and not has_retraced
            return suits(device) and (even_if_dead or not is_dead)

        self.wait()
        self.network.flicker()
        if not any(map(offers_it, self.network.devices)):
            self.network.come_back()
        return self.random.choice(list(filter(offers_it, self.network.devices)) or self.network.devices)

    def knows_the_way(self, device):
        """No app can know which puzzle the group is on while what led there is stuck on another device."""
        return not any(isinstance(tap.move, ABOUT_THE_PUZZLE) for tap in self.network.not_counted_yet(device))

    def shows(self, device, tap):
        is_in_the_log = self.server.history.has_answered(tap.id)
        return (
            tap in device.waiting
            or device.screen.has_answered(tap.id)
            or (tap.counted and not is_in_the_log and device.online)
        )

    def type(self, device, code, found):
        """Online and with data, the keypad sends the code alone, and the group answers if it is asked."""
        asks_first = not device.is_live or self.random.random() < 0.3
        tap = self.tap(device, moves.CheckCode(code, device.shows_a_pause, found if asks_first else None))
        if device.is_live and device.sheet.question == code:
            self.tap(device, moves.Confirm(found))
        return tap

    def tap(self, device, move, undoes=None):
        was_live = device.is_live
        self.taps.append(device.tap(move, undoes))
        self.story_of[self.taps[-1].id] = self.story.number
        if was_live:
            device.send_next()
            self.network.look()
        return self.taps[-1]
