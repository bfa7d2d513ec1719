"""Runs many `asylum` commands, each in a fork, which spares loading Django again. Any may be cut short.

A line of input is the moment at which to kill the command, or 0, and its arguments. The answer is its exit
code. The moments are the end of each migration, and just before and just after each commit.
"""

import gc
import multiprocessing
import os
import signal
import sys
from itertools import count

import django
from django.core import checks
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.loader import MigrationLoader

from asylum.cli import main


def run(kill_at, *arguments):
    moments = count(1)

    def pass_a_moment(database):
        if database.alias == "default" and next(moments) == int(kill_at):
            os.kill(os.getpid(), signal.SIGKILL)

    def leave_editor(editor, *error, leave=BaseDatabaseSchemaEditor.__exit__):
        leave(editor, *error)
        pass_a_moment(editor.connection)

    def commit(database, really=BaseDatabaseWrapper.commit):
        pass_a_moment(database)
        really(database)
        pass_a_moment(database)

    BaseDatabaseSchemaEditor.__exit__, BaseDatabaseWrapper.commit = leave_editor, commit
    sys.argv[1:], sys.stdout = arguments, sys.stderr
    main()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "asylum.settings"
    django.setup()
    checks.run_checks()  # this and the next import what every start needs, and open no database
    MigrationLoader(None)
    gc.freeze()  # or each fork would copy all of it, just to look for garbage
    while line := sys.stdin.readline():
        command = multiprocessing.get_context("fork").Process(target=run, args=line.split())
        command.start()
        command.join()
        sys.stdout.write(f"{command.exitcode}\n")
        sys.stdout.flush()
