"""The production server in a process of its own, on loopback."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from django.conf import settings

# "localhost" is a secure context and a home network is not, so browsers reach the server by this name.
HOST = "tablet.test"
SAMPLE_BOX = Path(__file__).parent / "data" / "sample-box.csv"
ASYLUM = (sys.executable, "-m", "tests.shifted_clock")


class Server:
    def __init__(self, folder, command=ASYLUM):
        self.folder = folder
        self.command = command
        self.port = 0
        self.process = None
        self.log = folder / "server.log"
        self._clock = folder / "seconds-ahead"
        self._clock.write_text("0")
        # Compressing the assets again for every server would take most of the tests' time.
        shutil.copytree(settings.STATIC_ROOT, folder / "static")
        shutil.copy(settings.DATA_FOLDER / "static.stamp", folder)

    @property
    def url(self):
        return f"http://{HOST}:{self.port}"

    @property
    def owner_link(self):
        return self.url + re.search(r"/owner/\w+/", self.banner)[0]

    @property
    def environment(self):
        inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        return {**inherited, "ASYLUM_DATA": str(self.folder), "ASYLUM_HOSTS": HOST}

    def run(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=120)

    def start(self):
        """On a free port the first time, and on the same one after that."""
        command = [*self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.banner = ""
        while "Ctrl-C" not in self.banner:
            line = self.process.stdout.readline()
            assert line, f"The server did not start:\n{self.log.read_text()}"
            self.banner += line
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.banner)[1])
        return self

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        try:
            return self.process.wait(timeout=20)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def let_time_pass(self, seconds):
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(float(self._clock.read_text()) + seconds))
        draft.replace(self._clock)
