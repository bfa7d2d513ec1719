"""Whichever branch the lenders took, and whatever they knew, what they lend costs the borrowers nothing."""

import io
from dataclasses import replace
from random import Random

from companion.boxes.sealed import seal, unseal
from companion.campaigns.conversion import for_rules
from companion.campaigns.lending.bounds import ONE_FILE
from companion.campaigns.lending.file import as_whole
from companion.campaigns.rules.cards import lent_backs, slips
from companion.campaigns.rules.cards.lending import lend
from companion.campaigns.rules.checks.refusal import Refusal
from tests.campaigns.lending.groups import Borrowers, Lenders
from tests.campaigns.rules.invented import invent_box

SEEDS = range(60)


def through_a_file(group):
    lent = lend(group.game.history.standing_facts, group.game.box, with_scores=True)
    return for_rules(unseal(io.BytesIO(seal(as_whole(lent))), ONE_FILE), {})


def lend_around(seed, tamper=lambda box: box):
    """Gives how many of the lenders' codes were typed again, and how many of their hints were read."""
    random = Random(seed)
    true_box = invent_box(random)
    lenders = Lenders(true_box, random, "first").play()
    lent = tamper(through_a_file(lenders))
    followers = Borrowers(true_box, lent, random, "first").play()
    strayers = Borrowers(true_box, lent, random, "second").play()
    third_hand = Borrowers(true_box, through_a_file(strayers), random, "third").play()
    for borrowers in (followers, strayers, third_hand):
        assert not borrowers.asked & lenders.found, seed
    assert not third_hand.asked & strayers.typed, seed
    return len(followers.typed & lenders.found), followers.hints_read


def is_ever_charged(verdict, **options):
    for seed in SEEDS:
        try:
            lend_around(seed, **options)
        except (AssertionError, Refusal) as failure:
            if verdict in str(failure):
                return True
    return False


def test_no_right_code_is_charged_and_none_of_the_lenders_is_asked_about():
    codes, hints = map(sum, zip(*map(lend_around, SEEDS), strict=True))
    assert min(codes, hints) > 20


def test_it_would_fail_if_one_routes_links_were_trusted():
    assert is_ever_charged("wrong_card", tamper=lambda box: replace(box, knows_one_route=False))


def test_it_would_fail_if_mistyped_backs_were_trusted(monkeypatch):
    monkeypatch.setattr(lent_backs, "has_room", lambda *_: True)
    assert is_ever_charged("no_card")


def test_it_would_fail_if_no_slip_were_allowed_for(monkeypatch):
    monkeypatch.setattr(slips, "is_a_slip", lambda *_: False)
    assert is_ever_charged("no_card")
