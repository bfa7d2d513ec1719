"""Keeping keys out of the log: Django writes the path of every request that fails."""

import logging
import re

KEY_IN_PATH = re.compile(r"(/(?:[a-z]|owner)/)[\w-]{20,}")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return KEY_IN_PATH.sub(r"\1<key>", super().format(record))
