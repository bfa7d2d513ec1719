"""What importing a whole box does, in counts."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.boxes.files.report import ImportReport
from companion.boxes.sealed.editions import Difference


@dataclass(frozen=True, kw_only=True)
class WholeReport(ImportReport):
    differences: list[Difference]
    is_new_edition: bool
    # What kind of import it is, and what that means for the box.
    explanation: list[str]

    def summary(self) -> list[str]:
        counts = _("%(kind)s: %(new)d new, %(changed)d changed.")
        lines = [counts % each._asdict() for each in self.differences if each.new or each.changed]
        if not lines and not self.losses():
            lines = [_("The box has all of this already.")]
        return [*lines, *self.explanation, *self.notes]

    def losses(self) -> list[str]:
        """What the box holds and the file does not."""
        removed, emptied = _("%(kind)s removed: %(removed)d."), _("%(kind)s that lose a detail: %(emptied)d.")
        return [
            words % each._asdict()
            for each in self.differences
            for words, count in ((removed, each.removed), (emptied, each.emptied))
            if count
        ]
