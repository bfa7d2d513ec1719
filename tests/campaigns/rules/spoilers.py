"""Finding spoilers in whatever is sent to the players of an invented box."""

import re

from companion.campaigns.rules import facts
from tests.campaigns.rules.invented import secret


class Earned:
    """What a group has come by fairly. It grows with each move, and nothing can be unseen."""

    def __init__(self, box):
        self.box = box
        self.known = set()

    def note(self, move, history):
        self.known.update(re.findall(r"\b0[0-9]{3}\b", repr(move)))
        for sheet in history.state.sheets:
            for step in sheet.trail:
                self._note_card(sheet.part, step.card)
        for fact in history.entries[-1].facts:
            if isinstance(fact, facts.HintsTicked) and fact.card:
                part = history.state.latest.part
                self.known.add(fact.card)
                self.known.update(
                    secret(f"h{t.level}", part, fact.card, fact.supplementary) for t in fact.ticks
                )

    def _note_card(self, part, card):
        decks = self.box.parts[part]
        face = (decks.supplementary if card.supplementary else decks.main).cards.get(card.code)
        self.known.update([card.code, secret("text", part, card.code, card.supplementary)])
        if face:
            self.known.update(face.replaces)
            self.known.update(face.next if face.kind in ("story", "choice") else ())

    def spoilers_in(self, text):
        return set(re.findall(r"secret_\w+|(?<![\w.:-])0[1-3][0-9]{2}(?![\w-])", text)) - self.known
