"""A temporary PostgreSQL, reached only through a socket in its own folder.

`python -m tests.postgres [pytest's arguments]` runs the tests on one.
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import psycopg

# PostgreSQL refuses to run as root.
ACCOUNT = {"user": "nobody", "extra_groups": []} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def programs():
    """Debian keeps them off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max(installed, key=lambda path: float(path.parts[-3])).parent


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.url = f"postgres://asylum@{quote(folder, safe='')}/postgres"
        self._run(
            "initdb", "--username=asylum", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def start(self):
        options = f"-k {self.folder} -c listen_addresses='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **ACCOUNT)


@contextmanager
def temporary_cluster():
    # Not under TMPDIR, which may be too long for a socket's name or closed to the account.
    with tempfile.TemporaryDirectory(prefix="asylum-postgres-", dir="/tmp") as folder:
        if ACCOUNT:
            shutil.chown(folder, ACCOUNT["user"])
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


def connect(url):
    return psycopg.connect(url, autocommit=True)


def new_database(cluster_url, copy_of="template1"):
    """`copy_of` is a database's name or URL."""
    name = f"asylum_{secrets.token_hex(6)}"
    with connect(cluster_url) as cluster:
        cluster.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
    return f"{cluster_url.rpartition('/')[0]}/{name}"


if __name__ == "__main__":
    with temporary_cluster() as cluster:
        environment = {**os.environ, "TEST_DATABASE_URL": cluster.url}
        sys.exit(subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]], env=environment))
