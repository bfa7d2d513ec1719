"""Who is looking, as `tables` needs it: one short string for each different screen."""

import hashlib

from companion.irongate.rules.dealt.seats import Viewer, viewer_of
from companion.irongate.rules.state import Game


def digest(browser: str) -> str:
    """What the log keeps of a browser: enough to know it again, but not to pose as it."""
    return hashlib.sha256(browser.encode()).hexdigest()[:32]


def name_for(game: Game, browser: str) -> str:
    """Beside the box the secrets are on the real cards, so everyone sees the same."""
    viewer = viewer_of(game, digest(browser)) if game.dealt else Viewer()
    if viewer.seat is not None:
        return f"seat:{viewer.seat}"
    return "" if viewer.claims is None else f"claims:{viewer.claims}"


def named(name: str) -> Viewer:
    role, _colon, seat = name.partition(":")
    return Viewer(**{role: seat}) if role else Viewer()
