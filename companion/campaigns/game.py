"""Escape from the Asylum, as a table sees it: the rules, joined to the box, the models and the words."""

from collections.abc import Sequence
from datetime import datetime
from typing import get_args

from companion.campaigns import cards, projection, state_json
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Overtaken, Refusal
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import Fact, PaperSheetEntered, StoryEnded, StoryStarted
from companion.campaigns.rules.late.backdating import TapMoment
from companion.campaigns.rules.late.judging import happened_by
from companion.campaigns.rules.late.taps import decide_tap
from companion.campaigns.rules.log import staleness, undo
from companion.campaigns.rules.moves import Move
from companion.campaigns.rules.sheet import clock
from companion.campaigns.rules.state import Campaign
from companion.campaigns.rules.view import CampaignView, view
from companion.campaigns.wording import backs, refusals, undoing
from companion.moments import Moment
from companion.tables.game import Game, Outcome
from companion.tables.models import Table
from companion.tables.notices import OutOfDate


class Asylum:
    name = "asylum"
    page_template = "campaigns/page.html"
    fragment_template = "campaigns/table.html"
    fact_types: Sequence[type] = get_args(Fact)
    initial_state = Campaign()

    evolve = staticmethod(evolve)
    is_stale = staticmethod(staleness.is_stale)
    happened_by = staticmethod(happened_by)
    step_back = staticmethod(clock.step_back)
    survives_undo = staticmethod(undo.survives_undo)
    after_undo = staticmethod(undo.after_undo)
    undo_label = staticmethod(undoing.label)
    materials = staticmethod(cards.box_played_at)
    as_json = staticmethod(state_json.as_json)

    def viewer(self, state: Campaign, browser: str) -> str:
        """The game is co-operative: everyone sees the same."""
        return ""

    def decide(self, state: Campaign, move: Move, box: Box, viewer: str, now: datetime) -> Outcome[Fact]:
        return self.decide_as_of(state, move, box, Moment(now, now, now, state))

    def decide_as_of(self, state: Campaign, move: Move, box: Box, moment: TapMoment) -> Outcome[Fact]:
        try:
            decision = decide_tap(state, move, box, moment)
        except Refusal as refusal:
            raise refusals.in_words(refusal) from refusal
        except Overtaken as overtaken:
            raise OutOfDate from overtaken
        remark = refusals.remark(decision.remark, box) if decision.remark else None
        notice = refusals.aside(decision.aside) if decision.aside else remark or backs.report(decision)
        return Outcome(decision.facts, notice, decision.is_backdated)

    def starts_story(self, fact: Fact) -> bool:
        return isinstance(fact, StoryStarted | PaperSheetEntered)

    def ends_story(self, fact: Fact) -> bool:
        return isinstance(fact, StoryEnded)

    def project(self, table: Table, before: Campaign, after: Campaign) -> None:
        projection.project(table.pk, before, after)

    def view(self, state: Campaign, box: Box, viewer: str, now: datetime) -> CampaignView:
        return view(state, box, now)


ASYLUM: Game[Campaign, Fact, Move, Box, CampaignView] = Asylum()
