"""The fields of each move. They check types and sizes only: what a value means is for the rules."""

from collections.abc import Callable
from datetime import date
from typing import Any, get_args
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from companion.boxes.models import Box
from companion.campaigns.rules import moves
from companion.campaigns.rules.cards.backs import in_a_row
from companion.campaigns.rules.cards.box import DeckName
from companion.campaigns.rules.checks.digits import listed_words
from companion.campaigns.rules.facts import EnvelopeState
from companion.tables.forms import NameField, cleaned, shares_its_fields

MOST_MARKS = 200
ITEM_LENGTH = 80
NOTE_LENGTH = 500
WORD_LENGTH = 40
RECAP_LENGTH = 250
RECAP_ANSWERS = ("character", "chose", "left_off")
BACKS_LENGTH = 10_000
HIGHEST_NUMBER = 32767


def _typed(label: Any, *, required: bool = False, max_length: int = 100) -> forms.CharField:
    return forms.CharField(label=label, required=required, max_length=max_length)


def _number(label: Any, *, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=required, min_value=1, max_value=HIGHEST_NUMBER)


def _envelope(*, required: bool = False) -> forms.IntegerField:
    field = _number(_("Room"), required=required)
    words = _("Give the number that is on its envelope, such as 7.")
    field.error_messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), words)
    return field


def _count(label: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=0, max_value=MOST_MARKS)


def _day() -> forms.DateField:
    bounds = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))]
    return forms.DateField(label=_("Day"), required=False, validators=bounds)


def _one_of(name: str, *values: str, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(label=name, required=required, choices=[(value, value) for value in values])


def _yes_or_no(name: str) -> forms.TypedChoiceField:
    choices = [("yes", "yes"), ("no", "no")]
    return forms.TypedChoiceField(label=name, required=False, choices=choices, coerce="yes".__eq__)


class ZoneField(forms.CharField):
    def to_python(self, value: Any) -> Any:
        try:
            return ZoneInfo(value) if value else None
        except (KeyError, ValueError, OSError) as error:
            raise ValidationError(_("This is not the name of a time zone.")) from error


class NewCampaignForm(forms.Form):
    box = forms.ModelChoiceField(
        Box.objects.filter(is_borrowed=False),
        label=_("Box"),
        to_field_name="slug",
        error_messages={"invalid_choice": _("There is no box of that name.")},
    )
    name = NameField(label=_("Name"))
    first_story = _number(_("First story"))


class StartForm(forms.Form):
    story = _number(_("Story"))


class OverruleForm(forms.Form):
    code = _typed(_("Code"))
    found = _one_of("found", *get_args(moves.Found), required=False)


@shares_its_fields
class CodeForm(OverruleForm):
    resume = forms.BooleanField(required=False)


class ConfirmForm(forms.Form):
    found = _one_of("found", *get_args(moves.Found))
    code = _typed(_("Code"))


class EndForm(forms.Form):
    abandoned = _yes_or_no("abandoned")


class HintForm(StartForm):
    level = forms.IntegerField(label="level", min_value=1, max_value=3)
    puzzle = _one_of("puzzle", *get_args(moves.HintReading), required=False)
    forgotten = _yes_or_no("forgotten")
    resume = forms.BooleanField(required=False)


class ReplaceForm(StartForm):
    card = _typed(_("Card"), required=True)


class SwapBackForm(forms.Form):
    part = _number(_("Part"), required=True)
    card = _typed(_("Card"), required=True)


class RetraceForm(forms.Form):
    card = _typed(_("Card"))
    choice = _number("choice")


class ChoiceForm(forms.Form):
    word = _typed(_("A word for this choice"), max_length=WORD_LENGTH)


class RecapForm(StartForm):
    character = _typed(_("Who were you?"), max_length=WORD_LENGTH)
    chose = _typed(_("What did you choose?"), max_length=RECAP_LENGTH)
    left_off = _typed(_("Where did you leave off?"), max_length=RECAP_LENGTH)


class BacksForm(forms.Form):
    cards = _typed(_("Cards"), max_length=BACKS_LENGTH)
    take_back = _typed(_("Cards"), max_length=BACKS_LENGTH)
    confirm = _typed(_("Cards"), max_length=BACKS_LENGTH)
    part = _number(_("Part"))
    deck = _one_of("deck", *get_args(DeckName), required=False)

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data[name] for name in ("cards", "take_back", "confirm")):
            self.add_error("cards", _("Give four digits a card, with spaces between."))


class PaperForm(StartForm):
    start = _typed(_("Start"), required=True)
    end = _typed(_("End"), required=True)
    errors_marked = _count(_("Errors"))
    hint1 = _count(_("Hint 1"))
    hint2 = _count(_("Hint 2"))
    solutions = _count(_("Solutions"))
    replaced = _typed(_("Replaced cards"), max_length=500)
    day = _day()
    zone = ZoneField(label="zone", required=False)
    sure = _yes_or_no("sure")

    def add_prefix(self, field_name: str) -> str:
        # It is posted as "errors", a name that Django's forms keep for themselves.
        return "errors" if field_name == "errors_marked" else field_name


class TimesForm(forms.Form):
    story = _number(_("Story"), required=True)
    start = _typed(_("Start"))
    end = _typed(_("End"))
    day = _day()
    paused = forms.IntegerField(label=_("Minutes paused"), required=False, min_value=0, max_value=999_999)
    zone = ZoneField(label="zone", required=False)
    sure = _yes_or_no("sure")


class StrikeForm(forms.Form):
    story = _number(_("Story"), required=True)
    mark = _one_of("mark", "error", "hint", "pause")
    number = _number("number", required=True)


class RoomForm(forms.Form):
    envelope = _envelope(required=True)


class EnvelopeForm(RoomForm):
    state = forms.TypedChoiceField(
        label="state", coerce=EnvelopeState, choices=[(s, s) for s in EnvelopeState]
    )


class LockForm(RoomForm):
    code = _typed(_("Code"))
    resume = forms.BooleanField(required=False)


class ItemForm(forms.Form):
    text = _typed(_("Item"), required=True, max_length=ITEM_LENGTH)
    envelope = _envelope()


class HoldForm(RoomForm):
    holder = forms.SlugField(label="holder", max_length=WORD_LENGTH)
    pieces = forms.RegexField(
        r"^[0-9]{1,5}( [0-9]{1,5})*$", label="pieces", required=False, max_length=10_000
    )
    another = _number("another")

    def clean_pieces(self) -> tuple[int, ...]:
        return tuple(map(int, self.cleaned_data["pieces"].split()))


class NoteForm(forms.Form):
    text = _typed(_("Note"), required=True, max_length=NOTE_LENGTH)


class NumberForm(forms.Form):
    number = _number("number", required=True)


Reader = Callable[[QueryDict], moves.Move]


def _reader(
    move: Callable[..., moves.Move], form: type[forms.Form] = forms.Form, **defaults: object
) -> Reader:
    return lambda data: move(**{**defaults, **cleaned(form, data)})


def _read_retrace(data: QueryDict) -> moves.Move:
    """A `swap_back` field, even an empty one, means that the group has named every card to swap back."""
    named = tuple(" ".join(data.getlist("swap_back")).split()) if "swap_back" in data else None
    return moves.Retrace(**cleaned(RetraceForm, data), swap_back=named)


def _read_paper(data: QueryDict) -> moves.Move:
    fields = cleaned(PaperForm, data)
    return moves.EnterPaperSheet(errors=fields.pop("errors_marked", 0), **fields)


def _read_recap(data: QueryDict) -> moves.Move:
    """A field that is sent empty rubs its answer out, unless it is as the form showed it.

    So a plain form, which sends all three, keeps what someone else has written meanwhile.
    """
    fields = cleaned(RecapForm, data)
    changed = (name for name in RECAP_ANSWERS if name in data and data[name] != data.get(f"{name}_was"))
    return moves.WriteRecap(story=fields.get("story"), **{name: fields.get(name, "") for name in changed})


def _read_backs(data: QueryDict) -> moves.Move:
    fields = cleaned(BacksForm, data)
    changes = (
        *(moves.BackChange("take_back", card) for card in listed_words(fields.pop("take_back", ""))),
        *in_a_row(fields.pop("cards", "")),
        *(moves.BackChange("confirm", card) for card in listed_words(fields.pop("confirm", ""))),
    )
    return moves.ChangeBacks(changes, **fields)


# The route of each move, and how to read what is posted to it.
READERS: dict[str, Reader] = {
    "start": _reader(moves.Start, StartForm),
    "code": _reader(moves.CheckCode, CodeForm, code=""),
    "unlock": _reader(moves.TryLock, LockForm, code=""),
    "confirm": _reader(moves.Confirm, ConfirmForm),
    "mistyped": _reader(moves.WithdrawQuestion),
    "overrule": _reader(moves.Overrule, OverruleForm),
    "error": _reader(moves.MarkError, StartForm),
    "solved": _reader(moves.MarkSolved),
    "hint": _reader(moves.TakeHint, HintForm),
    "other-puzzle": _reader(moves.RereadHint),
    "choosing": _reader(moves.MarkChoice, ChoiceForm),
    "name-choice": _reader(moves.NameChoice, ChoiceForm, word=""),
    "replace": _reader(moves.Replace, ReplaceForm),
    "swap-back": _reader(moves.SwapBack, SwapBackForm),
    "retrace": _read_retrace,
    "put-back": _reader(moves.PutBack),
    "pause": _reader(moves.Pause),
    "resume": _reader(moves.Resume),
    "end": _reader(moves.End, EndForm),
    "reopen": _reader(moves.Reopen),
    "paper": _read_paper,
    "times": _reader(moves.CorrectTimes, TimesForm),
    "strike": _reader(moves.Strike, StrikeForm),
    "envelope": _reader(moves.MarkEnvelope, EnvelopeForm),
    "strike-envelope": _reader(moves.StrikeEnvelope, RoomForm),
    "pack-away": _reader(moves.PackAway),
    "item": _reader(moves.KeepItem, ItemForm),
    "strike-item": _reader(moves.StrikeItem, NumberForm),
    "hold": _reader(moves.HoldPieces, HoldForm),
    "note": _reader(moves.WriteNote, NoteForm),
    "strike-note": _reader(moves.StrikeNote, NumberForm),
    "recap": _read_recap,
    "backs": _read_backs,
}
