"""Whether a person has started the server on the computer before them, and opening their browser."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

from django.conf import settings

TEXT_BROWSERS = ("lynx", "links", "w3m", "www-browser")


def is_at_a_desk() -> bool:
    """A service, a script or a test has no terminal."""
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    has_display = sys.platform in ("win32", "darwin") or _is_any_set("DISPLAY", "WAYLAND_DISPLAY")
    is_far_away = bool(settings.PUBLIC_URL) or _is_any_set("SSH_CONNECTION", "CI")
    return has_terminal and has_display and not is_far_away


def _is_any_set(*variables: str) -> bool:
    return any(os.environ.get(variable) for variable in variables)


def open_browser(link: str) -> None:
    threading.Thread(target=_run_browser, args=[link], name="browser", daemon=True).start()


def _run_browser(link: str) -> None:
    """In a process apart, so that the browser neither writes over the QR code nor dies of Ctrl-C."""
    with suppress(OSError):  # the banner has the link too
        subprocess.run(
            [sys.executable, "-I", "-m", "webbrowser", "-t", link],
            env=_without_text_browsers(dict(os.environ)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )


def _without_text_browsers(variables: dict[str, str]) -> dict[str, str]:
    variables.pop("TERM", None)  # with it, `webbrowser` falls back on them
    if any(name in variables.get("BROWSER", "") for name in TEXT_BROWSERS):
        del variables["BROWSER"]
    return variables
