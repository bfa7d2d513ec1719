"""The site: settings, URLs, the server and the `asylum` command."""

import sys

# Every way of starting comes through here first, so even Python 2 must be able to read this file.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Asylum Companion needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + "."
    )
