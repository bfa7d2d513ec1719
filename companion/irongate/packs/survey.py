"""What a pack amounts to, in words that spoil nothing: its decks' sizes, its seats and its shortcomings."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from companion.irongate.packs.files.columns import Section
from companion.irongate.packs.files.contents import Contents, as_pack, cards_in
from companion.irongate.packs.loading import all_packs
from companion.irongate.packs.models import Pack
from companion.irongate.packs.seating import seats
from companion.irongate.packs.storage import load_contents
from companion.irongate.rules.dealt.pack import GATE_DECKS, Deck, shortages, unpayable_gates
from companion.irongate.rules.seating import FEWEST_PLAYERS, MOST_PLAYERS

DECK_NAMES = {
    Deck.COMMON: gettext_lazy("Common items"),
    Deck.RARE: gettext_lazy("Rare items"),
    Deck.LUCKY: gettext_lazy("Lucky cards"),
    Deck.ACTION: gettext_lazy("Action cards"),
    Deck.PUZZLE: gettext_lazy("Puzzle cards"),
}


def deck_name(deck: Deck) -> str:
    if deck in GATE_DECKS:
        return _("Cards for gate %(gate)d") % {"gate": GATE_DECKS.index(deck) + 1}
    return str(DECK_NAMES[deck])


class Survey:
    def __init__(self, contents: Contents) -> None:
        self._pack = as_pack(contents, name="")
        self._gate_numbers = [card.number for card in cards_in(contents, Section.GATE)]
        self.sizes = self._pack.sizes
        self.seats = seats(self._pack)

    @property
    def gate_sizes(self) -> list[int]:
        return [self.sizes[deck] for deck in GATE_DECKS]

    def verdict(self) -> str:
        if not self.seats:
            return _("It cannot be played yet.")
        message = ngettext(
            "It seats up to %(count)d player.", "It seats up to %(count)d players.", self.seats
        )
        return message % {"count": self.seats}

    def shortcomings(self) -> list[str]:
        return [*self._shortages(), *self._unpayable()]

    def summary(self) -> list[str]:
        sizes = "; ".join(f"{deck_name(deck)}: {self.sizes[deck]}" for deck in Deck)
        return [self.verdict(), f"{sizes}.", *self.shortcomings()]

    def _shortages(self) -> list[str]:
        """What stands between the pack and its first game, or else a full table."""
        players = MOST_PLAYERS if self.seats else FEWEST_PLAYERS
        message = _("%(deck)s: %(held)d, but a game of %(players)d needs %(needed)d.")
        return [
            message % {"deck": deck_name(s.deck), "held": s.held, "needed": s.needed, "players": players}
            for s in shortages(self._pack, players)
        ]

    def _unpayable(self) -> list[str]:
        unpayable = set(unpayable_gates(self._pack))
        numbered = zip(self._gate_numbers, self._pack.gates, strict=True)
        numbers = ", ".join(str(number) for number, card in numbered if card in unpayable)
        message = _("Gate cards that ask for more of an item than the pack has: %(numbers)s.")
        return [message % {"numbers": numbers}] if numbers else []


def survey(pack: Pack) -> Survey:
    return Survey(load_contents(pack))


def surveys() -> dict[Pack, Survey]:
    return {pack: survey(pack) for pack in all_packs()}
