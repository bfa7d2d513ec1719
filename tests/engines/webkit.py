"""WebKit, the engine of every browser on an iPad, as WebKitGTK's MiniBrowser."""

import subprocess
import warnings
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.engines.programs import require

# A worker has no more in Safari, and Python runs in one.
SAFARIS_STACK = {"JSC_maxPerThreadStackUsage": str(512 * 1024)}


@contextmanager
def launch(proxy_port, log, environment):
    driver_path, xvfb_path = require("WebKit", "WebKitWebDriver"), require("WebKit", "Xvfb")
    options = WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
    with virtual_display(xvfb_path, log) as display:
        environment = {**environment, "DISPLAY": display, "GDK_BACKEND": "x11", **SAFARIS_STACK}
        service = WebKitGTKService(driver_path, log_output=str(log), env=environment)
        # Selenium's WebKitGTK class calls a deprecated part of Selenium.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = WebKitGTK(options, service)
        with driver:
            yield driver


@contextmanager
def virtual_display(xvfb_path, log):
    """MiniBrowser has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = [xvfb_path, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with (
        log.open("a") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as xvfb,
    ):
        try:
            number = xvfb.stdout.readline().strip()
            assert number, f"Xvfb did not start:\n{log.read_text()}"
            yield f":{number}"
        finally:
            xvfb.terminate()
