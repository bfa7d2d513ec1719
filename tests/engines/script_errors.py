"""Collecting the errors of a page's scripts.

Firefox prints them all. WebKit prints none while it is automated, so each page is also asked to note its own.
"""

import re

# Firefox prints its own errors too, but not from an http address.
PRINTED = r"JavaScript error: http.*"

# A driver gets to a page only once it has loaded, so this misses an error from before then.
WATCH = """
    if (!document.documentElement.dataset.watched) {
        document.documentElement.dataset.watched = "yes";
        const note = (error) => sessionStorage.setItem("errors", `${sessionStorage.errors ?? ""}${error}\\n`);
        addEventListener("error", (event) => note(`${event.filename}:${event.lineno}: ${event.message}`));
        addEventListener("unhandledrejection", (event) => note(event.reason));
    }
"""
TAKE_NOTED = """
    const errors = sessionStorage.errors ?? "";
    sessionStorage.removeItem("errors");
    return errors;
"""


def take(driver, log):
    """The errors since the last call."""
    errors = driver.execute_script(TAKE_NOTED).splitlines() + re.findall(PRINTED, log.read_text())
    log.write_text("")
    return errors
