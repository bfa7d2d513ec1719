"""What the panel beside the map shows, for each thing that can be open in it."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import pgettext_lazy

from companion.boxes.card_text import lay_out
from companion.boxes.files.contents import CardKey
from companion.boxes.models import Box, Card, Deck, Kind, Picture, Story
from companion.boxes.whole import EnvelopeKey
from companion.boxes.workshop.draft import KINDS_WITH_BUTTONS, buttons_of, draft_of, title_of
from companion.boxes.workshop.kinds import HINTS, has_hints, has_ways
from companion.boxes.workshop.numbers import is_made_up_here
from companion.boxes.workshop.places import Place

NO_SYMBOL = "none"
KIND_NAMES = {
    Kind.STORY.value: pgettext_lazy("a kind of card", "Story"),
    Kind.PUZZLE.value: pgettext_lazy("a kind of card", "Puzzle"),
    Kind.CHOICE.value: pgettext_lazy("a kind of card", "Choice"),
    Kind.FATAL.value: pgettext_lazy("a kind of card", "Fatal"),
    Kind.END.value: pgettext_lazy("a kind of card", "End"),
}

Panel = dict[str, Any]


@dataclass(frozen=True)
class Link:
    """To a card or an envelope. One that is not written yet has no title."""

    number: str | int
    title: str | None
    label: str = ""

    @property
    def is_written(self) -> bool:
        return self.title is not None


def panel_for(story: Story, place: Place) -> Panel:
    if isinstance(place, CardKey):
        card = story.part.cards.filter(deck=place.deck, number=place.number).first()
        return _card_panel(story, card) if card else {"template": "workshop/unwritten.html", "card": place}
    if isinstance(place, EnvelopeKey):
        return _envelope_panel(story, place.number)
    return _box_panel(story)


def _card_panel(story: Story, card: Card) -> Panel:
    draft, swaps = draft_of(card), card.replace.split()
    named = story.part.cards.filter(number__in=[card.number, *draft.numbers, *swaps])
    titles = {
        (deck, number): title_of(text) for deck, number, text in named.values_list("deck", "number", "text")
    }
    drawing = _drawing_of(story.box, card.symbol)
    pictures = _pictures(story.box, card.picture, drawing)
    is_twin = card.deck == Deck.SUPPLEMENTARY
    return {
        "template": "workshop/card/panel.html",
        "card": card,
        "draft": draft,
        "is_twin": is_twin,
        "has_twin": (Deck.MAIN if is_twin else Deck.SUPPLEMENTARY, card.number) in titles,
        "text": lay_out(card.text, buttons_of(card)),
        "picture": pictures.get(card.picture),
        "picture_url": _url_of(pictures.get(card.picture)),
        "can_draw_symbol": card.symbol not in ("", NO_SYMBOL),
        "drawing": drawing,
        "symbol": pictures.get(drawing),
        "symbol_url": _url_of(pictures.get(drawing)),
        "kinds": KIND_NAMES,
        # A file can give a card what its kind has no use for. That is shown, so that it can be cleared.
        "shows_ways": has_ways(card.kind) or bool(card.next),
        "shows_hints": has_hints(card.kind) or any(getattr(card, name) for name in HINTS),
        "has_buttons": card.kind in KINDS_WITH_BUTTONS,
        "ways": [Link(way.number, titles.get((Deck.MAIN, way.number)), way.label) for way in draft.ways],
        "has_empty_way": _has_empty_way(story.box, card),
        "swaps": [Link(number, titles.get((Deck.SUPPLEMENTARY, number))) for number in swaps],
        "envelopes": _envelopes_of(story, card),
    }


def _has_empty_way(box: Box, card: Card) -> bool:
    """Where no button can suggest another number, there is a row to type it in."""
    if is_made_up_here(box):
        return not card.next and card.kind != Kind.CHOICE
    return not card.next or card.kind != Kind.STORY


def _envelopes_of(story: Story, card: Card) -> list[Link]:
    titles = dict(story.part.envelopes.values_list("number", "title")) if card.envelope else {}
    return [Link(number, titles.get(number)) for number in map(int, card.envelope.split())]


def _drawing_of(box: Box, symbol: str) -> str:
    return dict(box.symbols.values_list("name", "picture")).get(symbol, "") if symbol else ""


def _envelope_panel(story: Story, number: int) -> Panel:
    if not (envelope := story.part.envelopes.filter(number=number).first()):
        return {"template": "workshop/unwritten.html", "envelope": number}
    items = list(envelope.items.all())
    pictures = _pictures(story.box, envelope.picture, *(item.picture for item in items))
    givers = story.part.cards.filter(envelope__contains=str(number))
    return {
        "template": "workshop/envelope/panel.html",
        "envelope": envelope,
        "text": lay_out(f"# {envelope.title}\n{envelope.text}", ()),
        "picture": pictures.get(envelope.picture),
        "picture_url": _url_of(pictures.get(envelope.picture)),
        "items": [(item, pictures.get(item.picture)) for item in items],
        "givers": [(card, title_of(card.text)) for card in givers if str(number) in card.envelope.split()],
    }


def _box_panel(story: Story) -> Panel:
    box = story.box
    named = Card.objects.filter(part__box=box).values_list("symbol", flat=True)
    drawings = dict.fromkeys(named, "") | dict(box.symbols.values_list("name", "picture"))
    pictures = _pictures(box, story.part.floor_plan, *drawings.values())
    return {
        "template": "workshop/box.html",
        "stories": box.stories.all(),
        "envelopes": [Link(each.number, each.title) for each in story.part.envelopes.all()],
        "floor_plan": pictures.get(story.part.floor_plan),
        "symbols": [
            (name, it, pictures.get(it))
            for name, it in sorted(drawings.items())
            if name not in ("", NO_SYMBOL)
        ],
    }


def _pictures(box: Box, *names: str) -> dict[str, Picture]:
    found = box.pictures.filter(name__in=names).defer("data") if any(names) else ()
    return {each.name: each for each in found}


def _url_of(picture: Picture | None) -> str:
    return reverse("admin:boxes_picture", args=[picture.box_id, picture.digest]) if picture else ""
