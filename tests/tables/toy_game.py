"""The least that can be played at a table: people say words, and some of them are secret.

It shows that `tables` needs nothing of Asylum. This module is also its URL configuration.
"""

from dataclasses import dataclass

from django.urls import include, path

from asylum.urls import urlpatterns as site_routes
from companion.tables.game import Outcome
from companion.tables.notices import Notice, Refused
from companion.tables.urls import table_routes
from companion.tables.views.moves import answer_move

TEMPLATES = {"toy.html": "{{ view|join:' ' }}|{{ undo_label }}|{{ notice.title }}"}


@dataclass(frozen=True)
class Said:
    word: str
    only_for: str = ""


class Toy:
    name = "toy"
    page_template = fragment_template = "toy.html"
    fact_types = (Said,)
    initial_state = ()

    def evolve(self, state, fact):
        return (*state, fact)

    def materials(self, table):
        return None

    def viewer(self, state, browser):
        return browser if any(said.only_for == browser for said in state) else ""

    def decide(self, state, move, materials, viewer, now):
        if not move.word:
            raise Refused("Say something")
        return Outcome(notice=Notice("Said before")) if move in state else Outcome([move])

    def is_stale(self, move, then, now):
        """Agreeing is about the last word."""
        return move.word == "agreed" and then[-1:] != now[-1:]

    def survives_undo(self, fact):
        return fact.word == "cough"

    def after_undo(self, before, after, now):
        return [Said("cough")] if before[-1].word == "shout" else []

    def undo_label(self, facts):
        return f"Undo {facts[0].word}"

    def project(self, table, before, after):
        pass

    def view(self, state, materials, viewer, now):
        return [said.word for said in state if said.only_for in ("", viewer)]

    def as_json(self, view):
        return {"words": view}


TOY = Toy()


def say(request, key):
    return answer_move(
        request, key, TOY, lambda: Said(request.POST["word"], request.POST.get("only_for", ""))
    )


urlpatterns = [path("t/", include(([*table_routes(TOY), path("<slug:key>/say/", say)], "toy"))), *site_routes]
