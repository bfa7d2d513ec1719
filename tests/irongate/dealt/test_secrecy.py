"""Nobody receives another's hand, gates, word or answer, or the order of a deck.

Texts are marker words, which are looked for. Item names are on every screen, so for the rest a viewer sits
through two games that differ in all that they must not know, and has to receive the same bytes.
"""

import json
import re
from itertools import product

import pytest
import time_machine
from django.contrib import admin
from django.urls import reverse

from companion.irongate.game import IRON_GATE
from companion.irongate.rules import moves
from companion.irongate.rules.dealt import moves as dealt
from companion.irongate.rules.dealt.steps import Step, step_of
from companion.irongate.rules.decide import decide_move
from companion.irongate.rules.pieces import Item
from companion.irongate.rules.refusal import Refusal
from companion.irongate.viewers import name_for, named
from companion.irongate.views.tools import TOOLS
from companion.tables import joining, log
from companion.tables.models import ShortCode, Table
from tests.irongate.dealt.evening import MARKER, Evening
from tests.irongate.dealt.party import Party, Stacked, cookie
from tests.irongate.dealt.phones import MOVES, ROUTES, SEATS, VIEWERS, Phones
from tests.irongate.friends import HTMX
from tests.irongate.rules.party import NOW

KEY = "the-same-key"
# They take a POST, and answer it with a redirect to one of the pages.
KEEPING = {"new-link/", "rename/", "archive/", "delete/"}
PAGES = [path for path in ROUTES if path.rstrip("/") not in MOVES and path not in KEEPING]
# These never fold the log, so they are not fetched at every step.
WITHOUT_THE_GAME = ("invite/", "qr.svg", "manage/")
# A step, and whether an offer stands.
FULLEST_MOMENTS = {(Step.TRADE, True), (Step.JUDGE, False)}
TAPS = {"give": ["cash", "books", "cake"], "want": "rope", "hand": "soap", "gate": "rope", "player": "Kai"}


@pytest.fixture(autouse=True)
def _nothing_left_to_chance(db, monkeypatch):
    monkeypatch.setattr(IRON_GATE, "materials", lambda table: Stacked())
    with time_machine.travel(NOW, tick=False):
        yield


def sit_through(evening):
    """Gives the phones after each move, with the sender, their answer, and the texts that may be known."""
    Table.objects.all().delete()
    phones = Phones.at(Party(evening.pack, puzzle_choice=True), KEY)
    for device, action, fields, known in evening.script:
        yield phones, device, phones.move(device, action, **fields), known


def game_now():
    return log.history_of(Table.objects.get()).state


def without_tokens(answer):
    text = re.sub(r'(name="(csrfmiddlewaretoken|form_key|request_id)" value=")[^"]+', r"\1", answer.text)
    if "/invite/" in answer.wsgi_request.path:
        code = ShortCode.objects.get().code
        text = text.replace(f"{code[:3]} {code[3:]}", "")
    return answer.status_code, answer.get("Location"), text


def glance(phones, viewer):
    return {"fragment": phones.get(viewer, headers=HTMX), "state.json": phones.get(viewer, "state.json")}


def look_around(phones, viewer):
    return {
        **{f"GET {path}": phones.get(viewer, path) for path in PAGES if path not in WITHOUT_THE_GAME},
        "refusal": phones.post(viewer, "commissary", give=["cake"] * 3, get="rope"),
    }


def look_further(phones, viewer):
    client = phones.client(viewer)
    return {
        **{f"GET {path}": phones.get(viewer, path) for path in WITHOUT_THE_GAME},
        **{f"taps on {tool}": phones.post(viewer, tool, **TAPS) for tool in TOOLS},
        "home": client.get("/"),
        "refusal without JavaScript": client.post(f"{phones.url}trade/", {"player": "Kai"}),
        "stale": phones.post(viewer, "keep", card=1, seen=0),
    }


def receipts(viewer, evening):
    """By move and source: all that the viewer got, and the texts that it might hold."""
    received, looked = {}, set()
    for number, (phones, sender, answer, known) in enumerate(sit_through(evening)):
        answers = glance(phones, viewer) | ({"answer": answer} if sender == viewer else {})
        game = game_now()
        if (moment := (step_of(game), bool(game.cards.pending.offers))) not in looked:
            looked.add(moment)
            answers |= look_around(phones, viewer)
            if moment in FULLEST_MOMENTS:
                answers |= look_further(phones, viewer)
        for source, each in answers.items():
            assert each.status_code < 400 or each.status_code in (409, 422), source
            received[number, source] = without_tokens(each), known.get(viewer, set())
    assert {step for step, _offers in looked} == set(Step)
    assert looked >= FULLEST_MOMENTS
    return received


@pytest.mark.parametrize("viewer", VIEWERS)
def test_no_page_fragment_or_answer_tells_a_viewer_what_they_must_not_know(viewer):
    one, other = receipts(viewer, Evening()), receipts(viewer, Evening(twin_for=viewer))
    assert one.keys() == other.keys()
    for where, (received, known) in one.items():
        found = set(re.findall(MARKER, received[-1]))
        assert found <= known, where
        assert found == known or where[1] != "state.json", where
        assert received == other[where][0], where


@pytest.mark.parametrize("seat", SEATS)
def test_the_twins_do_differ_for_whoever_is_entitled(seat):
    """So the test above can fail."""
    one, other = (
        [
            {source: answer.text for source, answer in glance(phones, seat).items()}
            for phones, *_ in sit_through(evening)
        ]
        for evening in (Evening(), Evening(twin_for="board"))
    )
    for mine, twins in zip(one, other, strict=True):
        assert all(
            json.loads(mine["state.json"])[name] != json.loads(twins["state.json"])[name]
            for name in ("hand", "gates")
        )
    assert all(
        mine["fragment"] != twins["fragment"] for mine, twins in zip(one[:-1], other[:-1], strict=True)
    )
    on_screen = {marker for mine in one for marker in re.findall(MARKER, mine["fragment"])}
    assert on_screen == {marker for *_, known in Evening().script for marker in known.get(seat, ())}


def probes():
    """Moves whose refusal could depend on a card."""
    yield from (moves.PassGate(), dealt.FollowAdvice(), dealt.Keep(3), moves.Answer(True))
    for name, item in product(SEATS, Item):
        yield from (
            dealt.MakeOffer(name, get=(item,)),
            dealt.MakeOffer(name, give=(item,)),
            dealt.Accept(name),
        )
        yield from (moves.FulfilLucky(items=(item,), player=name), moves.AdjustHand(name, -3, -1))
        yield moves.TradeAtCommissary((item,), Item.CASH)


def reply_to(move, game, viewer):
    try:
        decide_move(game, move, named(name_for(game, cookie(viewer))), Stacked(), NOW)
    except Refusal as refusal:
        return refusal.why, refusal.details
    return None


@pytest.mark.parametrize("viewer", [*SEATS, "board"])
def test_trying_moves_finds_out_nothing(viewer):
    one, other = (
        [
            [reply_to(move, game, viewer) for move in probes()]
            for game in [game_now() for _ in sit_through(evening)]
        ]
        for evening in (Evening(), Evening(twin_for=viewer))
    )
    assert one == other


def test_the_owners_page_and_the_admin_show_nothing_of_the_log(client, django_user_model):
    """The owner's backup is the whole database, and is not a page."""
    client.force_login(django_user_model.objects.create_superuser("warden"))
    lists = [
        f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist" for model in admin.site._registry
    ]
    paths = [joining.owner_path(), *map(reverse, ["admin:index", *lists])]
    assert not [model for model in admin.site._registry if model._meta.app_label in ("tables", "irongate")]
    one, other = (
        next(
            [without_tokens(client.get(path, follow=True)) for path in paths]
            for _ in sit_through(evening)
            if step_of(game_now()) is Step.JUDGE
        )
        for evening in (Evening(), Evening(twin_for="owner"))
    )
    assert one == other
    assert {status for status, *_ in one} == {200}
    assert KEY in one[0][-1]
    assert re.findall(MARKER, str(one)) == []
