"""A real nginx on loopback, set up from the examples in docs/hosting.md."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from django.conf import settings

from tests.server import HOST, eventually

EXAMPLES_UPSTREAM = "http://127.0.0.1:8000"
# One process, which stays the test's user, and writes nothing outside its folder.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    %s
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, at_the_root, below):
    """Passes `/` to one upstream address, and `/asylum/` to the other."""
    program = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if not program:
        pytest.skip("nginx is not tested: it is not on PATH.")
    _make_certificate(folder)
    (folder / "nginx.conf").write_text(SURROUNDINGS % _server_block(folder, port, at_the_root, below))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, "nginx did not start."
            yield
        finally:
            process.kill()


def _server_block(folder, port, at_the_root, below):
    guide = (settings.RESOURCES / "docs" / "hosting.md").read_text()
    server, location = re.findall(r"```nginx\n(.*?)\n```", guide, re.DOTALL)
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}").replace(EXAMPLES_UPSTREAM, at_the_root)
    server = server.replace("/etc/letsencrypt/live/asylum.example.org", str(folder))
    return server.removesuffix("}") + location.replace(EXAMPLES_UPSTREAM, below) + "}"


def _make_certificate(folder):
    request = f"req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN={HOST}"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *request.split(), *files.split()], cwd=folder, check=True, capture_output=True)
