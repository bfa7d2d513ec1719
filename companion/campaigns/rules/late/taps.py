"""Deciding a move that came as a tap, which has a moment and a screen of its own."""

from dataclasses import replace
from datetime import timedelta
from functools import reduce

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Overtaken, Refusal
from companion.campaigns.rules.decide import Aside, Decision, decide
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import Result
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
    if not decision.facts:
        return decision
    aside = decision.aside or (_against_their_word(decision) if _has_waited(moment) else None)
    return replace(decision, facts=(*stepped_back, *decision.facts), aside=aside)


def _as_of_its_moment(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    if moment.since is None and not (isinstance(move, moves.Pause) and _has_waited(moment)):
        return decide(campaign, move, box, moment.at)
    return decide_then(campaign, move, box, moment)


def _means_the_same(move: moves.Move, screen: Campaign, box: Box, moment: TapMoment) -> bool:
    """Two moves do, wherever in the story the group has got to."""
    sheet = moment.then.latest
    if sheet is None or sheet.ended_at or not is_same_story(screen, moment.then):
        return False
    if (
        isinstance(move, moves.CheckCode)
        and move.found
        and sheet.status is Status.RUNNING
        and not sheet.is_on_fatal_card
    ):
        # The group has looked for the card, and the app has nothing to add.
        unanswered = decide(moment.then, replace(move, found=None), box, moment.at)
        return unanswered.remark is None and all(
            isinstance(fact, facts.QuestionAsked) for fact in unanswered.facts
        )
    return isinstance(move, moves.Pause) and _has_waited(moment)


def _has_waited(moment: TapMoment) -> bool:
    return moment.arrived - moment.at > WAITED


def _done_by_the_last_code(move: moves.Move, moment: TapMoment) -> Decision | None:
    """With no verdict in sight, the group looks for the card, and taps what the verdict has done."""
    sheet = moment.then.latest
    match (
        move,
        [fact for fact in moment.own_unseen if not isinstance(fact, facts.Resumed | facts.ErrorStruck)],
    ):
        case moves.MarkError(story=None), [facts.ErrorMarked(code=str(code), found=None)] if sheet:
            agreed = facts.ErrorAgreed(sheet.story, code)
            return Decision((agreed,), aside=Aside("same_error", code), is_backdated=True)
        case moves.End(), [facts.CardsTaken(typed=True), facts.StoryEnded()]:
            return Decision()
        case _:
            return None


def _against_their_word(decision: Decision) -> Aside | None:
    """They took the card, and by now the banner would be about a later tap."""
    errors = (fact for fact in decision.facts if isinstance(fact, facts.ErrorMarked))
    return next(
        (Aside("charged", each.code) for each in errors if each.code and each.found is Result.ACCEPTED), None
    )


def _by_any_means(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    """At its moment if it can be, and else as things stand."""
    if isinstance(move, moves.End) and moment.then.latest and moment.then.latest.ended_at:
        return Decision()
    try:
        insisted = _insisting(move, moment.then)
        decision = _as_of_its_moment(campaign, insisted, box, moment)
    except (Refusal, Overtaken) as reason:
        if isinstance(move, moves.TakeHint) and campaign.latest:
            # The puzzle in hand may be a later one, so this is only a tick.
            story = (moment.then.latest or campaign.latest).story
            return decide(campaign, replace(move, story=story, forgotten=True, resume=False), box, moment.at)
        if isinstance(reason, Refusal) and is_same_story(moment.then, campaign):
            raise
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
