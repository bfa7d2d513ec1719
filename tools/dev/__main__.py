import os
from argparse import ArgumentParser

import django
from django.utils import autoreload

from tools import dev


def main() -> None:
    parser = ArgumentParser(prog="make dev", description=dev.__doc__)
    parser.add_argument("--port", type=int, default=8001, help="default: 8001, beside `make run`")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tools.dev.settings"
    autoreload.run_with_reloader(_start, parser.parse_args().port)


def _start(port: int) -> None:
    """Under the reloader, so that a file which does not import is tried again once it is mended."""
    django.setup()
    from tools.dev.serving import serve

    serve(port)


main()
