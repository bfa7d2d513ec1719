"""One game that passes through every step, and its twins, which differ in all that one viewer must not know.

The deck is stacked, so each card's way through the game is known here, and with it who comes to see it.
"""

from companion.irongate.rules.dealt.pack import ActionCard, GateCard, LuckyCard, Manner, Pack, PuzzleCard
from companion.irongate.rules.pieces import COMMON, RARE
from tests.irongate.dealt.packs import (
    BOOKS,
    BRUSH,
    CAKE,
    CASH,
    CLOTHES,
    NOODLES,
    PAPER,
    ROPE,
    SOAP,
    TORCH,
    lucky,
    stock,
)

MARKER = r"zq[a-z0-9]+"
WORDS = {"zqadaeasy", "zqadamedium", "zqadahard"}
NOORS_WORDS = [{f"zqnoor{n}{level}" for level in ("easy", "medium", "hard")} for n in (1, 2)]
QUESTIONS = {"zqquestion1", "zqquestion2", "zqquestion3"}
KEPT = {"zqquestion2"}


class Evening:
    def __init__(self, twin_for=None):
        self.twin_for = twin_for
        secret = self.secret
        self.gift = secret("Ada Kai", CASH, BOOKS)
        self.offered = secret("Ada Noor", CLOTHES, BRUSH)
        self.wanted = secret("Ada Noor", BOOKS, CLOTHES)
        self.guessers_rare = secret("Ada Kai", TORCH, NOODLES)
        self.bought = secret("Kai", PAPER, CASH)
        self.noors = secret("Noor", (BRUSH, CASH), (PAPER, PAPER))

    def secret(self, knowers, one, other):
        return one if self.twin_for in (None, *knowers.split()) else other

    def text(self, knowers, marker):
        return self.secret(knowers, marker, f"{marker}twin")

    @property
    def pack(self):
        secret, text = self.secret, self.text
        hands = [
            *(self.gift, self.offered, secret("Ada", CLOTHES, PAPER)),
            *secret("Kai", (BOOKS, BOOKS, BOOKS), (CASH, BRUSH, PAPER)),
            *(self.wanted, *self.noors),
        ]
        rewards = [secret("Ada", CAKE, SOAP), self.guessers_rare, secret("Kai", BOOKS, BRUSH)]
        undrawn = secret("", [*COMMON, *RARE], [*RARE[::-1], *COMMON[::-1]])
        prices = [
            secret("Ada", [(CLOTHES, ROPE)] * 4, [(SOAP, BOOKS, BOOKS)] * 4),
            secret("Kai", [(SOAP,)] * 4, [(CASH, TORCH, TORCH, ROPE)] * 4),
            [self.noors[:1], *secret("Noor", [(ROPE,)] * 2, [(BOOKS, SOAP)] * 2), self.noors[1:]],
            secret("", [(CASH,)] * 4, [(ROPE, ROPE)] * 4),
        ]
        performers = [("Ada", "ada"), ("Noor", "noor1"), ("Noor", "noor2"), ("", "undrawn")]
        (drawn,) = lucky("give 1 common chosen")
        return Pack(
            "Evening",
            stock(*((item, 1) for item in [*hands, *rewards, *undrawn])),
            tuple(GateCard(gate, price) for own in prices for gate, price in enumerate(own, 1)),
            (drawn, LuckyCard(text("", "zqundrawnluck"), drawn.effects)),
            tuple(
                ActionCard(
                    Manner.DRAW, *(text(who, f"zq{card}{level}") for level in ("easy", "medium", "hard"))
                )
                for who, card in performers
            ),
            tuple(
                PuzzleCard(
                    text(question, f"zqquestion{n}"), text(clue, f"zqclue{n}"), text(answer, f"zqanswer{n}")
                )
                for n, (question, clue, answer) in enumerate(
                    [("Kai", "", ""), ("Kai Ada", "Kai", "Ada"), ("Kai", "", ""), ("", "", "")], 1
                )
            ),
        )

    @property
    def script(self):
        """Who makes which move, and then the only texts that may reach anyone."""
        holding = {"Kai": KEPT}
        with_clue = {"Kai": {*KEPT, "zqclue2"}}
        first, second = NOORS_WORDS
        return [
            ("claimant", "claim", {"player": "Ada"}, {}),
            ("Ada", "roll", {"dice": "AA"}, {}),
            ("Ada", "lucky", {"items": self.gift, "player": "Kai"}, {}),
            ("Ada", "draw", {"kind": "action"}, {"Ada": WORDS}),
            ("Ada", "perform", {"difficulty": "hard"}, {"Ada": WORDS}),
            ("board", "guessed", {"guesser": "Kai"}, {}),
            ("Ada", "keep", {"card": 1}, {}),
            ("Ada", "offer", {"player": "Noor", "give": self.offered, "get": self.wanted}, {}),
            ("Noor", "accept", {"player": "Ada"}, {}),
            ("Kai", "roll", {"dice": "AP"}, {}),
            ("Kai", "draw", {"kind": "puzzle"}, {"Kai": QUESTIONS}),
            ("Kai", "keep", {"card": 2}, holding),
            ("Kai", "commissary", {"give": self.guessers_rare, "get": self.bought}, holding),
            ("Kai", "done", {}, holding),
            ("Noor", "roll", {"dice": "AP"}, holding),
            ("Noor", "draw", {"kind": "action"}, {**holding, "Noor": first}),
            ("Noor", "perform", {"difficulty": "easy"}, {**holding, "Noor": first}),
            ("Noor", "guessed", {}, holding),
            ("Noor", "gate", {}, holding),
            ("board", "move-on", {}, holding),
            ("Kai", "clue", {"player": "Kai"}, with_clue),
            (
                "Kai",
                "say",
                {"text": self.text("Kai Ada", "zqsaid")},
                {**with_clue, "Ada": {*KEPT, "zqsaid", "zqanswer2"}},
            ),
            ("Ada", "answer", {"correct": "yes"}, {}),
            ("Kai", "roll", {"dice": "AP"}, {}),
            ("Noor", "undo", {}, {}),
            ("board", "move-token", {"player": "Noor", "area": "office"}, {}),
            ("board", "move-on", {}, {}),
            ("Noor", "roll", {"dice": "AP"}, {}),
            ("Noor", "draw", {"kind": "action"}, {"Noor": second}),
            ("Noor", "perform", {"difficulty": "easy"}, {"Noor": second}),
            ("Noor", "guessed", {}, {}),
            ("Noor", "gate", {}, {}),
        ]
