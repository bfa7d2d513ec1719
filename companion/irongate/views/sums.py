"""The calculator, the advisor and an offer: what has been tapped in, and what the rules make of it."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from companion.irongate.fields import ItemsField, one_of
from companion.irongate.packs.limits import MOST_ITEMS_AT_A_GATE
from companion.irongate.rules import commissary
from companion.irongate.rules.advisor import advise
from companion.irongate.rules.dealt.own_view import OwnView
from companion.irongate.rules.dealt.view import DealtView
from companion.irongate.rules.pieces import PRISON_AREAS, Area, Item
from companion.irongate.rules.refusal import Refusal, Why
from companion.irongate.rules.view import TableView
from companion.irongate.wording import refusals
from companion.tables.forms import cleaned
from companion.tables.notices import Refused

MOST_CARDS = {"give": 3, "hand": 99, "gate": MOST_ITEMS_AT_A_GATE, "want": 12}


class PilesForm(forms.Form):
    """Each tap on an item adds one more field to its pile. `back` and `clear` name a pile to take from."""

    give = ItemsField("give")
    hand = ItemsField("hand")
    gate = ItemsField("gate")
    want = ItemsField("want")
    get = one_of("get", Item, required=False)
    area = one_of("area", PRISON_AREAS, required=False)
    back = forms.ChoiceField(required=False, choices=[(pile, pile) for pile in MOST_CARDS])
    clear = forms.ChoiceField(required=False, choices=[(pile, pile) for pile in MOST_CARDS])


def calculator(table: TableView, data: QueryDict) -> dict[str, Any]:
    tapped = _read(table, data)
    # A tap on a full pile begins the next trade, rather than being refused as a fourth item.
    if len(tapped["give"]) > MOST_CARDS["give"]:
        tapped["give"] = tapped["give"][-1:]
    if not tapped["give"]:
        return tapped
    try:
        tapped["buys"] = commissary.bought_by(tapped["give"], tapped["area"])
        if "get" in tapped:
            trade = commissary.Trade(tapped["give"], tapped["get"])
            commissary.check(trade, tapped["area"])
            tapped["trade"] = trade
    except Refusal as refusal:
        tapped["refusal"] = refusals.in_words(refusal).notice
    return tapped


def advisor(table: TableView, data: QueryDict) -> dict[str, Any]:
    if table.options.no_advisor:
        raise refusals.in_words(Refusal(Why.NO_ADVISOR))
    tapped = _read(table, data)
    if any(len(tapped[pile]) > MOST_CARDS[pile] for pile in ("hand", "gate")):
        too_many = _("The most that it takes: %(hand)d in a hand, %(gate)d on a Gate card.") % MOST_CARDS
        kept = {pile: tapped[pile][: MOST_CARDS[pile]] for pile in ("hand", "gate")}
        return {**tapped, **kept, "refusal": Refused(_("That is too many items"), too_many).notice}
    advice = advise(tapped["hand"], tapped["area"], tapped["gate"]) if tapped["gate"] else None
    return {**tapped, "advice": advice}


def bargain(table: TableView, data: QueryDict) -> dict[str, Any]:
    own = _own(table)
    if own is None:
        raise Refused(_("This device holds no cards"), _("Each player moves on their own phone."))
    tapped = _read(table, data)
    for offer in own.offers:
        if offer.other == data.get("counter"):
            held = tuple(item for item in offer.give if item not in offer.lacking)
            tapped.update(give=held, want=offer.get)
    meant = [each for each in own.partners if each.name == data.get("counter", data.get("player"))]
    return {**tapped, "want": tapped["want"][: MOST_CARDS["want"]], "meant": meant}


def _own(table: TableView) -> OwnView | None:
    return table.cards.own if isinstance(table, DealtView) else None


def _read(table: TableView, data: QueryDict) -> dict[str, Any]:
    tapped = cleaned(PilesForm, data)
    if pile := tapped.pop("back", None):
        tapped[pile] = tapped[pile][:-1]
    if pile := tapped.pop("clear", None):
        tapped[pile] = ()
    own = _own(table)
    area = Area.CELLBLOCK if table.winner else (own.player if own else table.current).area
    if own is None:
        return {"area": area, "areas": PRISON_AREAS, **tapped}
    # One tap more than the hand holds of an item puts them all back.
    give = tapped["give"]
    within_hand = tuple(item for item in give if give.count(item) <= own.hand.count(item))
    return {**tapped, "area": area, "give": within_hand, "own": own}
