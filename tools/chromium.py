"""Starting this machine's Chromium under Playwright, with no way out of the machine."""

import shutil
from typing import Any

# The shell comes first: it opens no browser window for each device, which is much of a test's time.
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"


def launch_options(name_for_loopback: str = "localhost") -> dict[str, Any]:
    rules = f"MAP {name_for_loopback} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": next(filter(None, map(shutil.which, PROGRAMS)), None),
        "args": [f"--host-resolver-rules={rules}", "--no-proxy-server"],
    }
