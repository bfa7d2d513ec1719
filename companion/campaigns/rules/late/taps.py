"""Deciding a move that came as a tap, which has a moment and a screen of its own."""

from dataclasses import replace
from datetime import timedelta
from functools import reduce

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Overtaken, Refusal
from companion.campaigns.rules.decide import Aside, Decision, decide
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.late.backdating import TapMoment, decide_then
from companion.campaigns.rules.log.staleness import is_same_story
from companion.campaigns.rules.sheet import clock
from companion.campaigns.rules.state import Campaign, Status

# A tap that is older than this has waited. A younger one has only raced another.
WAITED = timedelta(seconds=3)


def decide_tap(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    """Raises Refusal or Overtaken."""
    stepped_back = clock.step_back(campaign, moment.arrived, moment.last_arrival)
    campaign = reduce(evolve, stepped_back, campaign)
    if moment.anyway:
        decision = _by_any_means(campaign, move, box, moment)
    elif moment.overtaken is not None and not _means_the_same(move, moment.overtaken, box, moment):
        raise Overtaken
    else:
        decision = _done_by_the_last_code(move, moment) or _as_of_its_moment(campaign, move, box, moment)
    return replace(decision, facts=(*stepped_back, *decision.facts)) if decision.facts else decision


def _as_of_its_moment(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    if moment.since is None:
        return decide(campaign, move, box, moment.at)
    return decide_then(campaign, move, box, moment)


def _means_the_same(move: moves.Move, screen: Campaign, box: Box, moment: TapMoment) -> bool:
    """Two moves do, wherever in the story the group has got to."""
    sheet = moment.then.latest
    if sheet is None or sheet.ended_at or not is_same_story(screen, moment.then):
        return False
    if isinstance(move, moves.CheckCode) and move.found and sheet.status is Status.RUNNING:
        # The group has looked for the card, and the app has nothing to add.
        unanswered = decide(moment.then, replace(move, found=None), box, moment.at)
        return all(isinstance(fact, facts.QuestionAsked) for fact in unanswered.facts)
    return isinstance(move, moves.Pause) and moment.arrived - moment.at > WAITED


def _done_by_the_last_code(move: moves.Move, moment: TapMoment) -> Decision | None:
    """With no verdict in sight, the group looks for the card, and then taps what the verdict has done already."""
    sheet = moment.then.latest
    match move, moment.own_unseen:
        case moves.MarkError(story=None), [*_, facts.ErrorMarked(code=str(code), answered=False)] if sheet:
            return Decision((facts.ErrorAgreed(sheet.story, code),), aside=Aside("same_error", code))
        case moves.End(), [*_, facts.CardsTaken(typed=True), facts.StoryEnded()]:
            return Decision()
        case _:
            return None


def _by_any_means(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    """At its moment if it can be, and else as things stand."""
    try:
        insisted = _insisting(move, moment.then)
        decision = _as_of_its_moment(campaign, insisted, box, moment)
    except (Refusal, Overtaken):
        insisted = _insisting(move, campaign)
        decision = decide(campaign, insisted, box, moment.at)
    if insisted is move or any(isinstance(fact, facts.CardsTaken) for fact in decision.facts):
        return decision
    # Only a card shows that someone else's pause was over.
    return replace(
        decision, facts=tuple(fact for fact in decision.facts if not isinstance(fact, facts.Resumed))
    )


def _insisting(move: moves.Move, campaign: Campaign) -> moves.Move:
    """The same mark, made so that neither a pause nor the end of its story refuses it."""
    sheet = campaign.latest
    if sheet is None:
        return move
    if sheet.ended_at or sheet.is_on_fatal_card:
        match move:
            case moves.MarkError() | moves.CheckCode(found="no_card" | "wrong_symbol"):
                return moves.MarkError(sheet.story)
            case moves.TakeHint():
                return replace(move, story=move.story or sheet.story, resume=False)
    if (
        sheet.status is Status.PAUSED
        and isinstance(move, moves.CheckCode | moves.TakeHint)
        and not move.resume
    ):
        return replace(move, resume=True)
    return move
