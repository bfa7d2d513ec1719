"""The backs that a group has typed."""

from dataclasses import replace

from companion.campaigns.rules import facts
from companion.campaigns.rules.evolve.base import apply
from companion.campaigns.rules.state import Campaign


@apply.register
def _backs_changed(fact: facts.BacksChanged, campaign: Campaign) -> Campaign:
    old = campaign.backs_of(fact.part, fact.deck)
    doubts = (*(each for each in old.doubts if each not in fact.settled), *fact.doubted)
    new = replace(old, cards=old.cards.difference(fact.taken_back).union(fact.added), doubts=doubts)
    return replace(campaign, backs=(*(each for each in campaign.backs if each is not old), new))
