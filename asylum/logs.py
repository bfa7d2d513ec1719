"""Keeping keys out of the log: Django writes the path of every request that fails."""

import logging
import re

# A path may come percent-encoded inside another address, and PostgreSQL's errors quote rows.
KEY = re.compile(
    r"((?:/|%2F)(?:[a-z]|owner)(?:/|%2F)|\(key\)=\(|row contains \(\d+, )[\w-]{20,}", re.IGNORECASE
)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return KEY.sub(r"\1<key>", super().format(record))
