"""The `asylum` command, started anew whenever it is killed. Forking saves importing Django fifty times."""

import os
import signal
import sys
from importlib import import_module

import django

from asylum.cli import main

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "asylum.settings"
    django.setup()
    for module in ("asylum.urls", "asylum.management.commands.serve"):
        import_module(module)
    while child := os.fork():
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL:
            sys.exit()
    print(f"Process {os.getpid()}", flush=True)
    main()
