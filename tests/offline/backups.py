import sqlite3
from contextlib import closing


def changed(backup, sql, tmp_path):
    (tmp_path / "changed").write_bytes(backup)
    with closing(sqlite3.connect(tmp_path / "changed", isolation_level=None)) as database:
        database.executescript(sql)
    return (tmp_path / "changed").read_bytes()
