"""The one way through for every move: lock, drop a repeat, look back to the tap's moment, decide, record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from companion import transactions
from companion.moments import Moment
from companion.tables import limits, log, prepared
from companion.tables.game import AnyGame, CountsLateTaps, SignsUndo
from companion.tables.hindsight import look_back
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
    anyway: bool = False


@dataclass(frozen=True)
class Played:
    scene: Scene
    changed: bool = False
    notice: Notice | None = None


def open_table(game: AnyGame, name: str, facts: Sequence[object]) -> Table:
    """Call this inside `transactions.writing()`, and create the game's own rows there too."""
    table = Table.objects.create(game=game.name, name=name)
    log.append(table, Entry(0, tuple(facts), tapped_at=table.created_at), actor="", at=table.created_at)
    return table


def play(game: AnyGame, key: str, move: object, tap: Tap) -> Played:
    """Raises Table.DoesNotExist or Refused, and then nothing has changed."""
    with transactions.writing(one_table=True):
        table = prepared.get_for_update(Table, key=key, game=game.name)
        scene = Scene.at(table)
        if scene.history.has_answered(tap.request_id):
            return Played(scene)
        now = timezone.now()
        after, notice = judge(scene, move, tap, now)
        if after is scene.history:
            return Played(scene, notice=notice)
        limits.refuse_too_many_moves(scene.history, after.entries[-1])
        if isinstance(move, Undo) and (target := scene.history.undoable):
            log.flag_undone(table, target, after.version)
        log.append(table, after.entries[-1], scene.viewer(tap.browser), now)
        game.project(table, scene.history.state, after.state)
        relay.announce(key)
    log.keep(table, after)
    return Played(Scene(table, after, scene.materials), changed=True, notice=notice)


def judge(scene: Scene, move: object, tap: Tap, now: datetime) -> tuple[History, Notice | None]:
    """The history after a tap that arrives now. Nothing is stored. Raises Refused."""
    if tap.seen is not None and tap.seen > scene.history.version and not tap.anyway:
        raise OutOfDate
    return (_undo(scene, tap, now), None) if isinstance(move, Undo) else _decide(scene, move, tap, now)


def _decide(scene: Scene, move: object, tap: Tap, now: datetime) -> tuple[History, Notice | None]:
    history, game, at = scene.history, scene.history.game, now - tap.ago
    seen = history.version if tap.seen is None else tap.seen
    # A tap that was set aside comes after its device's later ones, which are then like anyone else's.
    device = "" if tap.anyway else tap.device
    past = look_back(history, move, seen, device, at, now)
    if isinstance(game, CountsLateTaps):
        own = [entry for entry in history.entries[seen + 1 :] if entry.is_from(tap.device)]
        moment = Moment(
            at=at,
            arrived=now,
            last_arrival=scene.table.played_at,
            then=past.then,
            since=past.since,
            overtaken=past.overtaken,
            own_unseen=_first_facts(reversed(own)),
            own_next=_first_facts(entry for entry in own if entry.tapped_at and entry.tapped_at >= at),
            anyway=tap.anyway,
        )
        outcome = game.decide_as_of(history.state, move, scene.materials, moment)
    elif past.overtaken is None:
        outcome = game.decide(history.state, move, scene.materials, scene.viewer(tap.browser), at)
    else:
        raise OutOfDate
    follows = past.follows if outcome.is_backdated else None
    entry = Entry(history.version + 1, tuple(outcome.facts), tap.request_id, tap.device, None, at, follows)
    return history.followed_by(entry) if entry.facts else history, outcome.notice


def _first_facts(entries: Iterator[Entry]) -> tuple[object, ...]:
    entry = next(entries, None)
    return entry.facts if entry and entry.undone_by is None else ()


def _undo(scene: Scene, tap: Tap, now: datetime) -> History:
    history, at = scene.history, now - tap.ago
    game, target, viewer = history.game, history.undoable, scene.viewer(tap.browser)
    names_the_target = target is not None and tap.undoes != "" and tap.undoes == target.request_id
    if tap.seen is not None and not names_the_target and _has_another_target(history, tap.seen, tap.device):
        raise OutOfDate
    if target is None or (tap.undoes and not names_the_target):
        raise Refused(_("There is nothing to undo"))
    signature = game.sign_undo(history.state, target.facts, viewer) if isinstance(game, SignsUndo) else ()
    undone = history.undoing(target)
    facts = (*game.after_undo(history.state, undone.state, at), *signature)
    if isinstance(game, CountsLateTaps):
        facts += tuple(game.step_back(history.state, undone.state, now, scene.table.played_at))
    follows = target.version if target.follows is None else target.follows
    entry = Entry(
        undone.version, facts, tap.request_id, tap.device, None, at, follows if tap.undoes else None
    )
    return undone.with_last_completed(entry)


def _has_another_target(history: History, seen: int, device: str) -> bool:
    """Whether Undo has come to mean another move than on that screen."""
    if seen > history.version:
        return True
    changes = history.changes_unseen(seen, device)
    return any(before.undoable is not after.undoable for before, after in changes)
