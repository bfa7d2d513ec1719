"""The last phase of a bot's turn, and its reply to an offer."""

from itertools import takewhile
from random import Random

from benchmarks.balance.bot import wants
from benchmarks.balance.bot.wants import Worth
from companion.irongate.rules import facts, moves
from companion.irongate.rules.dealt import moves as dealt
from companion.irongate.rules.dealt.decide import AnyMove
from companion.irongate.rules.dealt.facts import OfferMade
from companion.irongate.rules.dealt.own_view import OfferView, OwnView
from companion.irongate.rules.dealt.view import DealtView
from companion.irongate.rules.pieces import RARE

OFFERS_A_TURN = 2
ACCEPTS_AN_EVEN_OFFER = 0.5


def trade(view: DealtView, own: OwnView, chance: Random, *, sold_out: bool) -> AnyMove:
    if view.is_bound_to_commissary:
        return moves.EndTurn()
    if not wants.lacking(own):
        return moves.PassGate()
    advice = own.advice if own.advice and own.advice.trades and not sold_out else None
    if advice and not advice.missing:
        return dealt.FollowAdvice()
    if offer := _offer(view, own, chance):
        return offer
    # Further from the gate than this, it is better to keep the cards and see what is drawn.
    if advice and len(advice.missing) == 1:
        return dealt.FollowAdvice()
    return moves.EndTurn()


def reply(own: OwnView, offer: OfferView, chance: Random) -> dealt.Accept | dealt.Decline:
    gain = sum(wants.worth_getting(own, item) for item in offer.get)
    loss = sum(wants.worth_keeping(own, item) for item in offer.give)
    is_welcome = gain > loss or (gain == loss and chance.random() < ACCEPTS_AN_EVEN_OFFER)
    return dealt.Accept(offer.other) if is_welcome and not offer.lacking else dealt.Decline(offer.other)


def _offer(view: DealtView, own: OwnView, chance: Random) -> dealt.MakeOffer | None:
    """A spare item for a lacking one, like for like if it can, to someone not yet asked."""
    asked = _asked_this_turn(view)
    unasked = [partner.name for partner in own.partners if partner.name not in asked]
    spare = [item for item in own.hand if wants.worth_keeping(own, item) < Worth.ROOM_ITEM]
    if len(asked) >= OFFERS_A_TURN or not unasked or not spare:
        return None
    wanted = chance.choice(wants.lacking(own))
    alike = [item for item in spare if (item in RARE) == (wanted in RARE)]
    given = wants.cheapest_first(own, alike or spare, chance)[0]
    return dealt.MakeOffer(chance.choice(unasked), give=(given,), get=(wanted,))


def _asked_this_turn(view: DealtView) -> list[str]:
    this_turn = takewhile(lambda fact: not isinstance(fact, facts.TurnBegan), reversed(view.record))
    return [fact.partner for fact in this_turn if isinstance(fact, OfferMade)]
