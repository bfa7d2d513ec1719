"""Replacing a card with its twin from the supplementary deck."""

from companion.campaigns.rules.cards.backs import part_with_backs
from companion.campaigns.rules.cards.box import Box
from companion.campaigns.rules.checks import guards
from companion.campaigns.rules.checks.digits import read_code
from companion.campaigns.rules.checks.refusal import Refusal, Why
from companion.campaigns.rules.facts import CardReplaced, Fact, ReplacementStruck
from companion.campaigns.rules.moves import Replace, SwapBack
from companion.campaigns.rules.state import Campaign, Sheet


def replace_card(campaign: Campaign, move: Replace, box: Box) -> list[Fact]:
    story, part = guards.story_and_part(campaign, box, move.story)
    return replacements([read_code(move.card)], campaign, box, story, part)


def replacements(cards: list[str], campaign: Campaign, box: Box, story: int, part: int) -> list[Fact]:
    deck = part_with_backs(campaign, box, part).supplementary
    replaced = campaign.replaced(part)
    for card in cards:
        if card in replaced:
            raise Refusal(Why.ALREADY_REPLACED, card=card)
        if deck.surely_lacks(card):
            raise Refusal(Why.NOT_IN_SUPPLEMENTARY_DECK, card=card)
    if cards and deck.size is not None and len(replaced) + len(cards) > deck.size:
        raise Refusal(Why.SUPPLEMENTARY_DECK_USED_UP, part=part, size=deck.size)
    return [CardReplaced(story, part, card) for card in cards]


def swap_back(campaign: Campaign, move: SwapBack) -> list[Fact]:
    card = read_code(move.card)
    if card not in campaign.replaced(move.part):
        raise Refusal(Why.NOT_REPLACED, card=card)
    return [ReplacementStruck(move.part, card)]


def swaps_due(campaign: Campaign, sheet: Sheet) -> tuple[str, ...]:
    """Replacements that the box's data called for, and that the group may have read past.

    They are due until the group types another card, and once more when it takes the replaced card itself.
    """
    last = sheet.trail[-1]
    return tuple(
        each.card
        for each in campaign.replacements
        if each.from_box
        and each.part == sheet.part
        and (each.card == last.card.code or (each.story == sheet.story and each.step >= last.first_of_move))
    )
