"""Keeping a laptop from falling asleep while a game runs. Its screen may still go dark."""

import threading
from collections.abc import Callable
from contextlib import suppress

from django.db import Error
from django.utils.translation import gettext as _

from asylum.in_play import is_anyone_playing


class Vigil:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._play_is_over: threading.Event | None = None
        self._has_failed = False

    def follow_play(self) -> None:
        """Call this now and then, from a thread that has a database connection already."""
        if self._has_failed:
            return
        with suppress(Error):  # until the database answers again, things stay as they are
            if is_anyone_playing():
                self._begin()
            else:
                self._end()

    def _begin(self) -> None:
        if self._play_is_over is None:
            self._play_is_over = threading.Event()
            # The desktop may be slow to answer, and wakepy must be let go by the thread that took it.
            # On Windows it starts a thread too, which is a daemon because this one is.
            threading.Thread(target=self._stay_awake, args=[self._play_is_over], daemon=True).start()

    def _end(self) -> None:
        if self._play_is_over is not None:
            self._play_is_over.set()
            self._play_is_over = None

    def _stay_awake(self, play_is_over: threading.Event) -> None:
        try:
            from wakepy import keep

            with keep.running(on_fail="error"):
                play_is_over.wait()
        except Exception:
            # Whether wakepy is missing or this desktop is unknown to it, the game goes on.
            self._has_failed = True
            self._warn(_("This computer cannot be kept awake. Turn off its sleep while you play."))
