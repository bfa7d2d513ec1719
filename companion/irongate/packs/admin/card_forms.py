"""A form for each kind of card. They store what a pack file would, and refuse in its words."""

from collections import Counter
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from companion.contents.admin.base import ContentsForm, as_in_a_file
from companion.irongate.packs import limits
from companion.irongate.packs.admin.effect_rows import effect_rows
from companion.irongate.packs.admin.item_counts import ItemCounts, NumberField
from companion.irongate.packs.files import columns
from companion.irongate.packs.files.columns import Section
from companion.irongate.packs.files.effects import read_effects, write_effects
from companion.irongate.packs.files.items import read_items
from companion.irongate.packs.files.parsing import full_deck_message
from companion.irongate.rules.dealt.pack import Manner
from companion.irongate.wording.names import name_of


class CardForm(ContentsForm):
    section: Section
    fixed_fields = ("pack",)

    number = NumberField(
        limits.CARD_NUMBERS,
        label=gettext_lazy("Number"),
        help_text=gettext_lazy("A file knows the card by this. Leave it empty and one is chosen."),
    )

    class Meta:
        widgets = {
            **dict.fromkeys(["name", "easy", "medium", "hard"], forms.TextInput),
            **dict.fromkeys(["text", "clue", "answer"], forms.Textarea({"rows": 2})),
            "question": forms.Textarea({"rows": 5}),
        }

    def clean(self) -> None:
        super().clean()
        for name, read in columns.READERS[self.section].items():
            if name in self.cleaned_data:
                try:
                    self.cleaned_data[name] = as_in_a_file(self.cleaned_data[name], read)
                except ValidationError as error:
                    self.add_error(name, error)
        if self.errors.keys().isdisjoint({"pack", "number"}):
            self._find_place()

    def _find_place(self) -> None:
        deck = type(self.instance).objects.filter(pack=self.cleaned_data["pack"])
        taken = set(deck.values_list("number", flat=True))
        if not self.instance.pk and len(taken) >= limits.MOST_CARDS_IN_A_DECK:
            self.add_error(None, full_deck_message())
        if not self.cleaned_data["number"]:
            self.cleaned_data["number"] = self.instance.number or _next_number(taken)


def _next_number(taken: set[int]) -> int:
    """After the last if it can: a gap may be a deleted card that the owner's file still has."""
    following = max(taken, default=0) + 1
    return following if following in limits.CARD_NUMBERS else min(set(limits.CARD_NUMBERS) - taken)


class GateForm(CardForm):
    section = Section.GATE
    gate = forms.ChoiceField(label=gettext_lazy("Gate"), choices=[(gate, gate) for gate in columns.GATES])

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.price = Counter(read_items(self.instance.items) if self.instance.pk else ())
        self.counts = ItemCounts(self, self.price, range(limits.MOST_ITEMS_AT_A_GATE + 1))

    def clean(self) -> None:
        super().clean()
        # A price that is the same keeps the order in which its file listed the items.
        if self.counts.are_readable() and (self.counts.cleaned() != self.price or not self.instance.pk):
            cell = ", ".join(f"{count} {item}" for item, count in self.counts.cleaned().items())
            self.instance.items = as_in_a_file(cell, columns.items)


class LuckyForm(CardForm):
    section = Section.LUCKY

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        effects = read_effects(self.instance.effects) if self.instance.pk else ()
        self.effect_rows = effect_rows(self.data if self.is_bound else None, effects)

    def clean(self) -> None:
        super().clean()
        if any(row.errors for row in self.effect_rows):
            raise ValidationError(_("One of the effects below cannot be done."))
        cell = write_effects(row.effect for row in self.effect_rows if row.effect)
        self.instance.effects = as_in_a_file(cell, columns.effects)


class ActionForm(CardForm):
    section = Section.ACTION
    manner = forms.ChoiceField(
        label=gettext_lazy("Act or draw"), choices=lambda: [(manner, name_of(manner)) for manner in Manner]
    )


class PuzzleForm(CardForm):
    section = Section.PUZZLE
