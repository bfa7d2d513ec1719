"""The cell that says what a Lucky card does, such as "discard 1 common; take 1 any left"."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import TypeVar

from django.utils.translation import gettext as _

from companion.irongate.packs.limits import EFFECT_COUNTS, MOST_EFFECTS
from companion.irongate.rules.dealt.pack import RARITIES_FOR, WHOM_FOR, Effect, Verb, Whom
from companion.spreadsheets import BadCell, whole_number

Word = TypeVar("Word", bound=StrEnum)

SEPARATORS = re.compile(r"[;,\n]")
AT_RANDOM = "random"


def read_effects(cell: str) -> tuple[Effect, ...]:
    parts = SEPARATORS.split(unicodedata.normalize("NFKC", cell).lower())
    phrases = [words for part in parts if (words := part.split())]
    if not 0 < len(phrases) <= MOST_EFFECTS:
        raise BadCell(_("A Lucky card has 1 to %(most)d effects.") % {"most": MOST_EFFECTS})
    effects, faults = [], []
    for number, words in enumerate(phrases, start=1):
        try:
            effects.append(read_effect(words))
        except BadCell as error:
            faults.append(_("Effect %(number)d: %(fault)s") % {"number": number, "fault": error})
    if faults:
        raise BadCell(" ".join(faults))
    return tuple(effects)


def write_effects(effects: Iterable[Effect]) -> str:
    return "; ".join(map(_phrase, effects))


def read_effect(words: list[str]) -> Effect:
    at_random = words[-1] == AT_RANDOM
    words = words[:-1] if at_random else words
    if len(words) not in (3, 4):
        raise BadCell(
            _(
                "Write a verb, a count and a rarity, then whom it concerns and “random” if need be, "
                "such as “draw 1 rare” or “give 2 common left random”."
            )
        )
    verb = _choose(words[0], Verb)
    count = whole_number(words[1], EFFECT_COUNTS)
    rarity = _choose(words[2], RARITIES_FOR[verb], after=words[:2])
    whom = _choose(words[3] if words[3:] else Whom.SELF, WHOM_FOR[verb], after=words[:3])
    return Effect(verb, count, rarity, whom, at_random)


def _choose(word: str, allowed: Iterable[Word], after: Collection[str] = ()) -> Word:
    choices = {str(choice): choice for choice in allowed}
    if word in choices:
        return choices[word]
    message = _("After “%(start)s” comes one of: %(words)s.") if after else _("Begin with one of: %(words)s.")
    raise BadCell(message % {"start": " ".join(after), "words": ", ".join(choices)})


def _phrase(effect: Effect) -> str:
    whom = [] if effect.whom is Whom.SELF else [effect.whom]
    at_random = [AT_RANDOM] if effect.at_random else []
    return " ".join([effect.verb, str(effect.count), effect.rarity, *whom, *at_random])
