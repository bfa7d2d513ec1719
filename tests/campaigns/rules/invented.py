"""Whole boxes made at random, and the patchy copies of them that an owner might type in.

Every secret text names its card between marks, so that a test can tell whose secret has leaked.
"""

from dataclasses import replace

from companion.campaigns.rules.cards.box import Box, Deck, Face, Kind, Part, Story

STORIES = {1: (1, 2), 2: (3, 4)}  # by part
# With a leading zero, no count, year or size on a page can be taken for a card.
NUMBERS = [f"{number:04}" for number in range(100, 400)]


def secret(what, part, code, supplementary=False):
    return f"secret_{what}_{part}_{code}_{'red' if supplementary else 'black'}"


def invent_box(random, *, on_screen=False):
    parts = {part: _Author(random, part).write() for part in STORIES}
    stories = {n: Story(n, part, f"{n:04}") for part, numbers in STORIES.items() for n in numbers}
    return Box("invented", parts, stories, on_screen)


def patchy(box, random):
    """The box with some rows, cells and sizes left out. What remains is true."""
    gaps = random.choice([0, 0, 0.03, 0.1, 0.3, 0.8])

    def patchy_face(face):
        cells = ("kind", "symbol", "next", "replaces")
        return replace(face, **{cell: getattr(Face(), cell) for cell in cells if random.random() < gaps})

    def patchy_deck(deck):
        lost = random.choice([0, gaps])
        cards = {code: patchy_face(face) for code, face in deck.cards.items() if random.random() >= lost}
        return Deck(None if random.random() < gaps / 2 else deck.size, cards)

    parts = {
        n: Part(patchy_deck(part.main), patchy_deck(part.supplementary)) for n, part in box.parts.items()
    }
    return replace(box, parts=parts)


class _Author:
    """Writes a part from its last card to its first, so that a card only replaces cards yet to be read."""

    def __init__(self, random, part):
        self.random, self.part = random, part
        self.unused = random.sample(NUMBERS, len(NUMBERS))
        self.main, self.spare = {}, {}
        self.ahead = []
        self.symbol = None

    def write(self):
        for story in reversed(STORIES[self.part]):
            self.symbol = f"secret_symbol_{story}"
            code = self.card(Kind.END)
            for _ in range(self.random.randint(2, 5)):
                self.ahead = list(self.main)
                code = self.random.choice([self.passage, self.fork, self.trap, self.loop])(code)
            self.card(Kind.STORY, code, code=f"{story:04}")
        return Part(Deck(len(self.main), self.main), Deck(len(self.spare), self.spare))

    def passage(self, then):
        """Narration and puzzles that lead to a card."""
        for _ in range(self.random.randint(1, 3)):
            then = self.card(self.random.choice([Kind.STORY, Kind.PUZZLE]), then)
        return then

    def fork(self, then):
        other = self.passage(then) if self.random.random() < 0.7 else then
        return self.card(Kind.CHOICE, self.passage(then), other)

    def trap(self, then):
        fatal = self.card(Kind.FATAL)
        return self.card(Kind.CHOICE, then, self.passage(fatal) if self.random.random() < 0.6 else fatal)

    def loop(self, then):
        hub = self.unused.pop()
        return self.card(Kind.CHOICE, self.passage(hub), then, code=hub)

    def card(self, kind, *next, code=None):
        code = code or self.unused.pop()
        replaces = self.twin() if kind is Kind.STORY and self.random.random() < 0.4 else ()
        self.main[code] = replace(self.face(code, kind, next), replaces=replaces)
        return code

    def twin(self):
        """Give a later card a supplementary face, which is a puzzle with a new answer."""
        linked = [code for code in self.ahead if self.main[code].kind in (Kind.STORY, Kind.PUZZLE)]
        if not linked:
            return ()
        code = self.random.choice(linked)
        if code not in self.spare:
            black, answer = self.main[code], self.unused.pop()
            self.main[answer] = replace(self.face(answer, Kind.STORY, black.next), symbol=black.symbol)
            self.spare[code] = replace(self.face(code, Kind.PUZZLE, (answer,), True), symbol=black.symbol)
        return (code,)

    def face(self, code, kind, next, supplementary=False):
        text, *hints = (secret(what, self.part, code, supplementary) for what in ("text", "h1", "h2", "h3"))
        symbol = "none" if self.random.random() < 0.15 else self.symbol
        return Face(kind, symbol, next, hints=tuple(hints), text=text)
