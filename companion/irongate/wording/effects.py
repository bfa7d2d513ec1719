"""A Lucky card's effects in words. They are the app's own, so a card does just what it says."""

from django.utils.translation import gettext, gettext_noop, ngettext

from companion.irongate.rules.dealt.pack import Effect, Rarity, Verb, Whom

_ = gettext_noop

SENTENCES = {
    (Verb.DRAW, Whom.SELF): _("Draw %(items)s"),
    (Verb.DRAW, Whom.LEFT): _("The player on your left draws %(items)s"),
    (Verb.DRAW, Whom.RIGHT): _("The player on your right draws %(items)s"),
    (Verb.DRAW, Whom.CHOSEN): _("A player that you choose draws %(items)s"),
    (Verb.DRAW, Whom.OTHERS): _("Everyone else draws %(items)s"),
    (Verb.DISCARD, Whom.SELF): _("Discard %(items)s"),
    (Verb.DISCARD, Whom.LEFT): _("The player on your left discards %(items)s"),
    (Verb.DISCARD, Whom.RIGHT): _("The player on your right discards %(items)s"),
    (Verb.DISCARD, Whom.CHOSEN): _("A player that you choose discards %(items)s"),
    (Verb.DISCARD, Whom.OTHERS): _("Everyone else discards %(items)s"),
    (Verb.GIVE, Whom.LEFT): _("Give %(items)s to the player on your left"),
    (Verb.GIVE, Whom.RIGHT): _("Give %(items)s to the player on your right"),
    (Verb.GIVE, Whom.CHOSEN): _("Give %(items)s to a player that you choose"),
    (Verb.TAKE, Whom.LEFT): _("Take %(items)s from the player on your left"),
    (Verb.TAKE, Whom.RIGHT): _("Take %(items)s from the player on your right"),
    (Verb.TAKE, Whom.CHOSEN): _("Take %(items)s from a player that you choose"),
    (Verb.TAKE, Whom.OTHERS): _("Take %(items)s from every other player"),
    (Verb.SWAP, Whom.LEFT): _("Swap %(items)s with the player on your left"),
    (Verb.SWAP, Whom.RIGHT): _("Swap %(items)s with the player on your right"),
    (Verb.SWAP, Whom.CHOSEN): _("Swap %(items)s with a player that you choose"),
}


def effect_in_words(effect: Effect) -> str:
    items = so_many(effect.count, effect.rarity)
    if effect.verb is not Verb.DRAW and not effect.leaves_a_pick:
        items = gettext("%(items)s at random") % {"items": items}
    return gettext(SENTENCES[effect.verb, effect.whom]) % {"items": items}


def so_many(count: int, rarity: Rarity) -> str:
    words = {
        Rarity.COMMON: ngettext("%(count)d Common", "%(count)d Common", count),
        Rarity.RARE: ngettext("%(count)d Rare", "%(count)d Rare", count),
        Rarity.ANY: ngettext("%(count)d item", "%(count)d items", count),
    }
    return words[rarity] % {"count": count}
