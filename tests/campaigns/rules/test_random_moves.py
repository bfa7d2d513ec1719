"""What holds after any moves at all."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

from hypothesis import given, settings

from companion.campaigns.game import ASYLUM
from companion.campaigns.rules import facts, moves
from companion.campaigns.rules.sheet.score import score
from companion.tables import storing
from companion.tables.history import History
from companion.tables.playing import Undo
from tests.campaigns.rules.wandering import WAITS, any_game, any_move, randoms, wander

EXAMPLES = settings(max_examples=50)
PASSED_OVER = moves.Pause | moves.Resume | moves.PutBack | moves.ChangeBacks | moves.WriteRecap


def tally(history):
    """Count the marks as a pencil would, by (story, row), from the log alone. Row 0 is the errors."""
    marks, story, last_hint = Counter(), None, None
    for fact in (fact for entry in history.entries if entry.undone_by is None for fact in entry.facts):
        last_hint = fact if type(fact) is facts.HintsTicked else last_hint
        match fact:
            case facts.StoryStarted():
                story = fact.story
            case facts.HintReread():
                marks.subtract((story, tick.level) for tick in last_hint.ticks)
                marks.update((story, tick.level) for tick in fact.ticks)
            case facts.PaperSheetEntered():
                counts = fact.errors, fact.hint1, fact.hint2, fact.solutions
                marks.update({(fact.story, row): count for row, count in enumerate(counts)})
            case facts.ErrorMarked() | facts.CardOverruled():
                marks[getattr(fact, "story", story), 0] += 1
            case facts.ErrorOverruled():
                marks[story, 0] -= 1
            case facts.ErrorStruck():
                marks[fact.story, 0] -= 1
            case facts.HintsTicked():
                marks.update((getattr(fact, "story", story), tick.level) for tick in fact.ticks)
            case facts.HintStruck():
                marks[fact.story, fact.level] -= 1
    return marks


@EXAMPLES
@given(randoms)
def test_the_score_is_the_played_time_plus_the_marks_and_no_rung_is_skipped(random):
    game = any_game(random)
    for _ in wander(game, random):
        marks = tally(game.history)
        for sheet in ASYLUM.as_json(game.view)["sheets"]:
            errors, hint1, hint2, solutions = (marks[sheet["story"], row] for row in range(4))
            total = sheet["played_seconds"] + 60 * (errors + hint1 + 2 * hint2 + 3 * solutions)
            shown = [sheet[name] for name in ("errors", "hint1", "hint2", "solutions", "score_seconds")]
            assert shown == [errors, hint1, hint2, solutions, total]
            assert hint1 >= hint2 >= solutions >= 0
            is_excellent = total < 3600 and not game.state.sheet(sheet["story"]).abandoned
            assert sheet["excellent"] is (is_excellent if sheet["status"] == "finished" else None)


@EXAMPLES
@given(randoms)
def test_the_played_time_is_what_a_stopwatch_beside_the_box_shows(random):
    game = any_game(random)

    def leaves_the_past_alone(move):
        undone = game.history.undoable.facts if isinstance(move, Undo) and game.history.undoable else ()
        rewrites = isinstance(move, moves.CorrectTimes | moves.Strike | moves.EnterPaperSheet)
        return not rewrites and not any(isinstance(fact, facts.StoryReopened) for fact in undone)

    watches, stopped_at, last_look = {}, {}, game.now
    for _, before in wander(game, random, allowed=leaves_the_past_alone):
        was = {sheet.story: sheet.status for sheet in before.state.sheets}
        for sheet in game.state.sheets:
            story, change = sheet.story, (was.get(sheet.story), sheet.status)
            if story not in was:
                watches[story] = timedelta()
            elif was[story] == "running":
                watches[story] += game.now - last_look
            elif change == ("finished", "running") and game.now - stopped_at[story] < timedelta(minutes=5):
                watches[story] += game.now - stopped_at[story]
            if was.get(story) != "finished":
                stopped_at[story] = game.now
            assert score(sheet, game.now).played == watches[story]
        last_look = game.now


def pauses_aside(state):
    lasting = dict.fromkeys(
        ("pauses", "to_put_back", "to_swap_back", "rooms_to_restore", "things_to_return", "things_to_regain"),
        (),
    )
    return replace(
        state, backs=(), recaps=(), sheets=tuple(replace(sheet, **lasting) for sheet in state.sheets)
    )


@EXAMPLES
@given(randoms)
def test_undo_restores_the_state_before_each_move_in_turn(random):
    game, earlier = any_game(random), []
    for move, before in wander(game, random):
        only_resumed = getattr(move, "resume", False) and pauses_aside(before.state) == pauses_aside(
            game.state
        )
        if isinstance(move, Undo):
            assert pauses_aside(game.state) == earlier.pop()
        elif game.history is not before and not only_resumed and not isinstance(move, PASSED_OVER):
            earlier.append(pauses_aside(before.state))
    while earlier:
        assert pauses_aside(game.play("undo").state) == earlier.pop()
    assert game.history.undoable is None


@EXAMPLES
@given(randoms)
def test_a_move_is_made_or_refused_and_leaves_a_sound_campaign_even_if_taps_arrive_late(random):
    game = any_game(random)
    for _, before in wander(game, random, waits=[*WAITS, timedelta(seconds=-20), timedelta(hours=-3)]):
        if not isinstance(move := any_move(game.state, game.box, random), Undo):  # the table judges that one
            ASYLUM.is_stale(move, before.state, game.state)
        assert game.history.undoable is None or ASYLUM.undo_label(game.history.undoable.facts)
        assert all(story.score.played >= timedelta() for story in game.view.played)
        assert all(sheet.ended_at >= sheet.started_at for sheet in game.state.sheets[:-1])
        replaced = [(each.part, each.card) for each in game.state.replacements]
        assert len(replaced) == len(set(replaced))
        assert not (game.box.on_screen and game.sheet and game.sheet.current is None)


@EXAMPLES
@given(randoms)
def test_the_stored_log_folds_to_the_same_state_without_the_box(random):
    game = any_game(random)
    list(wander(game, random))
    stored = (
        replace(entry, facts=storing.from_json(storing.to_json(entry.facts), ASYLUM))
        for entry in game.history.entries
    )
    assert History.fold(ASYLUM, tuple(stored)).state == game.state


@EXAMPLES
@given(randoms)
def test_one_pass_over_the_log_gives_each_state_as_it_was(random):
    game = any_game(random)
    list(wander(game, random))
    entries = (replace(entry, device=random.choice("ab")) for entry in game.history.entries)
    history = replace(game.history, entries=tuple(entries))
    for change in history.changes_unseen(random.randint(0, history.version), "a"):
        assert [each.state for each in change] == [history.as_of(each.version).state for each in change]
