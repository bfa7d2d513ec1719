"""The one way through for every move: lock, drop a repeat, refuse a stale screen, decide, record."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from companion import transactions
from companion.tables import limits, log, prepared
from companion.tables.game import AnyGame, SignsUndo
from companion.tables.history import Entry, History
from companion.tables.live import relay
from companion.tables.models import Table
from companion.tables.notices import Notice, OutOfDate, Refused
from companion.tables.scene import Scene


class Undo:
    """The one move that every game has."""


@dataclass(frozen=True)
class Tap:
    """How a move came about."""

    request_id: str = ""
    seen: int | None = None
    device: str = ""
    browser: str = ""
    ago: timedelta = timedelta()
    undoes: str = ""  # for an undo: the request that it is meant for


@dataclass(frozen=True)
class Played:
    scene: Scene
    changed: bool = False
    notice: Notice | None = None


def open_table(game: AnyGame, name: str, facts: Sequence[object]) -> Table:
    """Call this inside `transactions.writing()`, and create the game's own rows there too."""
    table = Table.objects.create(game=game.name, name=name)
    log.append(table, Entry(0, tuple(facts)), actor="", at=table.created_at)
    return table


def play(game: AnyGame, key: str, move: object, tap: Tap) -> Played:
    """Raises Table.DoesNotExist or Refused, and then nothing has changed."""
    with transactions.writing(one_table=True):
        table = prepared.get_for_update(Table, key=key, game=game.name)
        scene = Scene.at(table)
        if scene.history.has_answered(tap.request_id):
            return Played(scene)
        _refuse_if_stale(scene.history, move, tap)
        after, notice = (_undo(scene, tap), None) if isinstance(move, Undo) else _decide(scene, move, tap)
        if after is scene.history:
            return Played(scene, notice=notice)
        limits.refuse_too_many_moves(scene.history, after.entries[-1])
        log.append(table, after.entries[-1], scene.viewer(tap.browser), timezone.now())
        game.project(table, scene.history.state, after.state)
        relay.announce(key)
    log.keep(table, after)
    return Played(Scene(table, after, scene.materials), changed=True, notice=notice)


def _refuse_if_stale(history: History, move: object, tap: Tap) -> None:
    if tap.seen is None:
        return
    if tap.seen > history.version:
        raise OutOfDate
    for then, now in history.changes_unseen(tap.seen, tap.device):
        if isinstance(move, Undo):
            is_stale = _undoable_version(then) != _undoable_version(now)
        else:
            is_stale = history.game.is_stale(move, then.state, now.state)
        if is_stale:
            raise OutOfDate


def _undoable_version(history: History) -> int | None:
    return history.undoable.version if history.undoable else None


def _decide(scene: Scene, move: object, tap: Tap) -> tuple[History, Notice | None]:
    history, tapped_at = scene.history, timezone.now() - tap.ago
    outcome = history.game.decide(history.state, move, scene.materials, scene.viewer(tap.browser), tapped_at)
    entry = Entry(history.version + 1, tuple(outcome.facts), tap.request_id, tap.device)
    return history.followed_by(entry) if entry.facts else history, outcome.notice


def _undo(scene: Scene, tap: Tap) -> History:
    target = scene.history.undoable
    if target is None or tap.undoes not in ("", target.request_id):
        raise Refused(_("There is nothing to undo"))
    game, before, viewer = scene.history.game, scene.history.state, scene.viewer(tap.browser)
    signature = game.sign_undo(before, target.facts, viewer) if isinstance(game, SignsUndo) else ()
    undone = scene.history.undoing(target)
    facts = (*game.after_undo(before, undone.state, timezone.now() - tap.ago), *signature)
    log.flag_undone(scene.table, target, undone.version)
    return undone.with_last_completed(Entry(undone.version, facts, tap.request_id, tap.device))
