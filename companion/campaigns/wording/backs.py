"""What the sender of a list of backs is told about those that need a second look."""

from django.utils.translation import gettext as _

from companion.campaigns.rules.decide import Decision
from companion.campaigns.rules.facts import BacksChanged
from companion.campaigns.wording.refusals import in_words
from companion.tables.notices import Notice


def report(decision: Decision) -> Notice | None:
    refused = (in_words(refusal).notice for refusal in decision.left_out)
    faults = [f"{notice.title}. {notice.detail}" for notice in refused]
    doubts = [doubt for fact in decision.facts if isinstance(fact, BacksChanged) for doubt in fact.doubted]
    if doubts:
        words = _("Out of order: %(cards)s. The deck is not complete until you mend or confirm each.")
        faults.append(words % {"cards": ", ".join(f"{each.after} › {each.card}" for each in doubts)})
    return Notice(_("Saved, but look again"), " ".join(faults)) if faults else None
