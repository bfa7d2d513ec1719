"""Deciding a move that came as a tap, which has a moment and a screen of its own."""

from dataclasses import replace
from functools import reduce
from itertools import islice

from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks.refusal import Overtaken, Refusal
from companion.campaigns.rules.decide import Aside, Decision, decide
from companion.campaigns.rules.evolve import evolve
from companion.campaigns.rules.facts import Result
from companion.campaigns.rules.late.backdating import TapMoment
from companion.campaigns.rules.late.insisting import count_anyway
from companion.campaigns.rules.late.judging import decide_then
from companion.campaigns.rules.log.staleness import is_same_story
from companion.campaigns.rules.sheet import clock
from companion.campaigns.rules.state import Campaign


def decide_tap(campaign: Campaign, move: moves.Move, box: Box, moment: TapMoment) -> Decision:
    """Raises Refusal or Overtaken."""
    stepped_back = clock.step_back(campaign, campaign, moment.arrived, moment.last_arrival)
    if stepped_back:
        campaign = reduce(evolve, stepped_back, campaign)
        moment = replace(moment, then=campaign, since=None)
    if _ends_unasked_on_a_fatal_card(move, moment):
        move = moves.End(abandoned=True)
    if moment.anyway:
        decision = _marked_once(count_anyway(campaign, move, box, moment), campaign, moment)
    elif moment.overtaken is not None and not _means_the_same(move, moment.overtaken, box, moment):
        raise Overtaken
    else:
        decision = _done_by_the_last_code(move, moment) or decide_then(campaign, move, box, moment)
    if not decision.facts:
        return decision
    aside = decision.aside or (_against_their_word(decision) if moment.has_waited else None)
    made = (*stepped_back, *decision.facts)
    if any(isinstance(fact, facts.StoryReopened) for fact in made):
        reopened = reduce(evolve, decision.facts, campaign)
        made += tuple(clock.step_back(campaign, reopened, moment.arrived, moment.last_arrival))
    return replace(decision, facts=made, aside=aside)


def _ends_unasked_on_a_fatal_card(move: moves.Move, moment: TapMoment) -> bool:
    """Its screen could not know that the card was fatal."""
    sheet = moment.then.latest
    return move == moves.End() and moment.has_waited and sheet is not None and sheet.is_on_fatal_card


def _means_the_same(move: moves.Move, screen: Campaign, box: Box, moment: TapMoment) -> bool:
    """Two moves do, wherever in the story the group has got to."""
    if not is_same_story(screen, moment.then):
        return False
    if isinstance(move, moves.CheckCode) and move.found and not move.resume:
        return _would_ask(move, box, moment)  # then the group's answer is all that counts
    return isinstance(move, moves.Pause) and moment.has_waited


def _would_ask(move: moves.CheckCode, box: Box, moment: TapMoment) -> bool:
    try:
        decision = decide(moment.then, replace(move, found=None), box, moment.at)
    except Refusal:
        return False
    return decision.remark is None and all(map(_leaves_it_to_the_group, decision.facts))


def _leaves_it_to_the_group(fact: facts.Fact) -> bool:
    return isinstance(fact, facts.QuestionAsked) or (isinstance(fact, facts.CardsTaken) and fact.unchecked)


def _done_by_the_last_code(move: moves.Move, moment: TapMoment) -> Decision | None:
    """With no verdict in sight, the group looks for the card, and taps what the verdict has done."""
    sheet = moment.then.latest
    verdict = [fact for fact in moment.own_unseen if not isinstance(fact, facts.Resumed | facts.ErrorStruck)]
    match move, verdict:
        case moves.MarkError(story=None), [facts.ErrorMarked(code=str(code), found=None)] if sheet:
            agreed = facts.ErrorAgreed(sheet.story, code)
            return Decision((agreed,), aside=Aside("same_error", code), is_backdated=True)
        case moves.End(), [facts.CardsTaken(typed=True), facts.StoryEnded(), *_]:
            return Decision()
        case _:
            return None


def _marked_once(decision: Decision, campaign: Campaign, moment: TapMoment) -> Decision:
    """The same, where the code was set aside and so the mark got there first."""
    match decision.facts[:1], moment.own_next:
        case [facts.ErrorMarked(code=str(code), found=None)], [facts.ErrorMarked(code=None) as mark]:
            struck = (
                facts.ErrorStruck(sheet.story, error.number)
                for sheet in campaign.sheets
                for error in sheet.errors
                if (error.code, error.at) == (None, mark.at)
            )
            made = (*decision.facts, *islice(struck, 1))
            return replace(decision, facts=made, aside=Aside("same_error", code))
        case _:
            return decision


def _against_their_word(decision: Decision) -> Aside | None:
    """They took the card, and by now the banner would be about a later tap."""
    for fact in decision.facts:
        if isinstance(fact, facts.ErrorMarked) and fact.code and fact.found is Result.ACCEPTED:
            return Aside("charged", fact.code)
    return None
