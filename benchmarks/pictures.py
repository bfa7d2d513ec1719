"""A box with 200 pictures of 200 KB: the memory that its import takes, and what they cost a code check."""

import re
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from benchmarks import contests
from benchmarks.illustrated import write_folder
from benchmarks.player import TOKEN
from benchmarks.rows import Row, ratio
from benchmarks.server import Server, serving
from benchmarks.signing_in import sign_in

PICTURES = 200
MOST_MEGABYTES = 150
# A process's peak starts from its parent's size, so a small parent runs the command and writes its peak down.
NOTE_THE_PEAK = """
import pathlib, resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[2:]], check=True)
pathlib.Path(sys.argv[1]).write_text(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
"""


def pictures(_server: Server) -> Iterator[Row]:
    """The peaks of memory need Linux."""
    with serving() as plain, serving() as illustrated:
        small, large = _install(plain, 0), _install(illustrated, PICTURES)
        contenders = {"with": contests.code_checks(illustrated, 1), "without": contests.code_checks(plain, 1)}
        median = contests.medians(contenders)
        yield ratio("a code check with 200 pictures, against none", median["with"], median["without"], 1.1)
        by_command = _peak_of_import(plain, large) - _peak_of_import(plain, small)
        yield Row("importing 200 pictures by command: extra memory", by_command, MOST_MEGABYTES, " MB")
        yield Row(
            "the same through the admin's upload", _growth_by_upload(plain, large), MOST_MEGABYTES, " MB"
        )


def _install(server: Server, count: int) -> Path:
    """The server's box `full` gets texts, and that many pictures. Gives it as a sealed file."""
    folder, file = server.folder / "box", server.folder / f"with-{count}.asylumbox"
    write_folder(folder, count)
    server.run("manage.py", "import_box", str(folder), "--box", "full")
    server.run("manage.py", "export_box", "full", "--output", str(file))
    return file


def _peak_of_import(server: Server, file: Path) -> float:
    note = server.folder / "peak"
    server.run("-c", NOTE_THE_PEAK, str(note), "manage.py", "import_box", str(file), "--box", file.stem)
    return int(note.read_text()) * 1024 / 1e6


def _growth_by_upload(server: Server, file: Path) -> float:
    """From the server's size before the preview to its peak by the end of the import."""
    cookies, before = sign_in(server), server.megabytes()
    _status, preview = _post_import(server, cookies, {'"file"; filename="box"': file.read_bytes()})
    ticket = preview.partition(b'name="ticket" value="')[2].partition(b'"')[0]
    if _post_import(server, cookies, {'"ticket"': ticket, '"confirm"': b"yes"})[0] != 302:
        raise SystemExit("The upload was not imported.")
    (peak,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
    return int(peak) * 1024 / 1e6 - before


def _post_import(server: Server, cookies: str, fields: dict[str, bytes]) -> tuple[int, bytes]:
    body = b"".join(
        f"--{TOKEN}\r\nContent-Disposition: form-data; name={name}\r\n\r\n".encode() + value + b"\r\n"
        for name, value in fields.items()
    )
    headers = {
        "Content-Type": f"multipart/form-data; boundary={TOKEN}",
        "X-CSRFToken": TOKEN,
        "Cookie": cookies,
    }
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/admin/boxes/box/import/", body + f"--{TOKEN}--\r\n".encode(), headers)
        answer = connection.getresponse()
        return answer.status, answer.read()
