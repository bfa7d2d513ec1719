"""Codes and card numbers as people type them."""

import re
import unicodedata

from companion.campaigns.rules.checks.refusal import Refusal, Why


def plain_digits(typed: str) -> str:
    """Drop the spaces, and turn the digits of any script into 0-9."""
    return "".join(str(unicodedata.decimal(sign, sign)) for sign in typed if not sign.isspace())


def read_code(typed: str) -> str:
    code = plain_digits(typed)
    if not re.fullmatch(r"[0-9]{4}", code):
        raise Refusal(Why.NOT_FOUR_DIGITS)
    return code


def read_card_numbers(typed: str) -> tuple[str, ...]:
    """A list of cards, each of four digits, with spaces or punctuation between them."""
    numbers = [plain_digits(word) for word in re.split(r"[\s,;/]+", typed) if word]
    for number in numbers:
        if not re.fullmatch(r"[0-9]{4}", number):
            raise Refusal(Why.NOT_A_CARD_NUMBER, typed=number)
    return tuple(dict.fromkeys(numbers))
