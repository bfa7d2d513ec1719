"""Random moves, sensible and senseless, for the properties that must hold whatever a group taps."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

from hypothesis import strategies as st

from companion.campaigns.rules import moves
from companion.campaigns.rules.checks.refusal import Refusal
from companion.campaigns.rules.facts import EnvelopeState
from companion.tables.playing import Undo
from tests.campaigns.rules.boxes import PRACTICE, REAL, SAMPLE
from tests.campaigns.rules.game import Game
from tests.campaigns.rules.invented import invent_box, patchy
from tests.campaigns.rules.laundry import LAUNDRY, PRINTED_LAUNDRY

# A campaign takes thousands of draws, so Hypothesis draws only their seed. It prints it on a failure.
randoms = st.randoms(use_true_random=True)

WAITS = [timedelta(seconds=seconds) for seconds in (0, 1, 7, 45, 299, 300, 1200, 50_000)]
FOUND = [None, None, None, "yes", "no_card", "wrong_symbol"]
DAYS = [None, None, date(2025, 6, 1)]
TIMES = ["", "7:05", "19:40", "2330", "0.15", "9 pm", "noon"]


def any_game(random):
    box = random.choice([SAMPLE, REAL, PRACTICE, LAUNDRY, PRINTED_LAUNDRY, None, None, None])
    return Game(box or patchy(invent_box(random), random))


def wander(game, random, *, count=80, waits=WAITS, allowed=lambda move: True):
    """Make random moves, and yield each one that is not refused, with the history from just before it."""
    for _ in range(count):
        game.play(random.choice(waits))
        before, move = game.history, any_move(game.state, game.box, random)
        if not allowed(move) or (isinstance(move, Undo) and before.undoable is None):
            continue
        try:
            game.play(move)
        except Refusal:
            continue
        yield move, before


def any_move(state, box, random):
    sheet = state.latest
    if random.random() < 0.15:
        return Undo()
    if sheet and sheet.question and random.random() < 0.7:
        return moves.Confirm(random.choice(["yes", "yes", "no_card", "wrong_symbol"]))
    if random.random() < 0.08:
        return _any_table_top_move(random)
    likely = _in_play if sheet and not sheet.ended_at else _between_stories
    choose = likely if random.random() < 0.85 else random.choice([_in_play, _between_stories])
    return random.choice(choose(state, box, random))


def _in_play(state, box, random):
    code, pick = _any_code(state, box, random), random.choice
    return [
        *[moves.CheckCode(code, resume=random.random() < 0.7, found=pick(FOUND))] * 10,
        *[
            moves.TakeHint(
                pick([1, 2, 3]), pick([None, "same", "new", "by_rung", "by_rung"]), resume=pick([True, False])
            )
        ]
        * 3,
        *[moves.Overrule(pick(["", code]), pick(FOUND))] * 2,
        moves.TryLock(code, resume=pick([True, False]), envelope=pick([2, 3])),
        moves.RereadHint(),
        moves.MarkChoice(pick(["", "the stairs"])),
        moves.NameChoice("the door"),
        moves.Retrace(pick(["", code]), pick([None, (), (code,)])),
        moves.Retrace(choice=pick([None, None, 1, 2])),
        moves.Replace(pick([code, *box.part(1).supplementary.cards])),
        moves.MarkError(),
        moves.MarkSolved(),
        moves.WithdrawQuestion(),
        moves.Pause(),
        moves.Resume(),
        moves.PutBack(),
        moves.End(abandoned=random.random() < 0.1),
    ]


def _between_stories(state, box, random):
    code, pick = _any_code(state, box, random), random.choice
    story = random.randint(1, state.next_story)
    counts = sorted((random.randint(0, 3) for _ in range(4)), reverse=random.random() < 0.9)
    zone = ZoneInfo(pick(["UTC", "Asia/Kathmandu", "America/Chicago"]))
    return [
        *[moves.Start()] * 2,
        *[moves.Reopen()] * 2,
        *[moves.Strike(story, pick(["error", "hint", "pause"]), random.randint(1, 3))] * 3,
        moves.EnterPaperSheet(pick(TIMES), pick(TIMES), None, *counts, replaced=pick(["", code]), zone=zone),
        moves.CorrectTimes(story, pick(TIMES), pick(TIMES), zone, pick(DAYS), pick([None, None, 0, 3])),
        moves.Replace(code, story),
        moves.MarkError(story),
        moves.TakeHint(
            pick([1, 2, 3]), pick([None, "same", "new"]), story=story, forgotten=pick([True, False])
        ),
        moves.SwapBack(1, pick([code, *sorted(state.replaced(1))])),
        moves.Overrule(code),
    ]


def _any_table_top_move(random):
    number = random.randint(1, 3)
    return random.choice(
        [
            moves.MarkEnvelope(number, random.choice(list(EnvelopeState))),
            moves.StrikeEnvelope(number),
            moves.PackAway(),
            moves.WriteRecap(random.choice([None, number]), "the cook", chose=random.choice([None, ""])),
            moves.ChangeBacks((moves.BackChange(random.choice(["add", "take_back"]), "7777", "8888"),)),
            moves.KeepItem("a key", number),
            moves.HoldPieces(number, "a phone", another=1),
            moves.WriteNote("a note"),
            moves.StrikeItem(number),
            moves.StrikeNote(number),
        ]
    )


def _any_code(state, box, random):
    """Mostly a card just ahead, or one that the group has met, since other codes do little."""
    sheet = state.latest
    if sheet is None:
        return "2210"
    part = box.part(sheet.part)
    faces = [deck.cards.get(sheet.codes[-1]) for deck in (part.main, part.supplementary)]
    ahead = [code for face in faces if face for code in face.next]
    met = [*sheet.codes, *(error.code for error in sheet.errors if error.code)]
    if part.envelopes and random.random() < 0.2:
        return random.choice([envelope.code or "9999" for envelope in part.envelopes.values()])
    pool = random.choice(
        [ahead, ahead, ahead, met, list(part.main.cards), list(part.supplementary.cards), []]
    )
    return random.choice(pool or ["9999", "8888", "7777", "6666", "12"])
