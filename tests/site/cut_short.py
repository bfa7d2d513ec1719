"""The `asylum` command, killed at the moment that KILL_AT counts to.

The moments are the end of each migration, and just before and just after each commit.
"""

import os
import signal
from itertools import count

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from asylum.cli import main

moments = count(1)


def pass_a_moment(database):
    if database.alias == "default" and next(moments) == int(os.environ["KILL_AT"]):
        os.kill(os.getpid(), signal.SIGKILL)


def leave_editor(editor, *error, leave=BaseDatabaseSchemaEditor.__exit__):
    leave(editor, *error)
    pass_a_moment(editor.connection)


def commit(database, really=BaseDatabaseWrapper.commit):
    pass_a_moment(database)
    really(database)
    pass_a_moment(database)


if __name__ == "__main__":
    BaseDatabaseSchemaEditor.__exit__, BaseDatabaseWrapper.commit = leave_editor, commit
    main()
