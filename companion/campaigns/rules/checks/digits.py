"""Codes and card numbers as people type them."""

import re
import unicodedata

from companion.campaigns.rules.checks.refusal import Refusal, Why


def plain_digits(typed: str) -> str:
    """Drop the spaces, and turn the digits of any script into 0-9."""
    return "".join(str(unicodedata.decimal(sign, sign)) for sign in typed if not sign.isspace())


def read_code(typed: str) -> str:
    code = plain_digits(typed)
    if not is_card_number(code):
        raise Refusal(Why.NOT_FOUR_DIGITS)
    return code


def read_card_numbers(typed: str) -> tuple[str, ...]:
    """A list of cards, each of four digits, with spaces or punctuation between them."""
    numbers = listed_words(typed)
    for number in numbers:
        if not is_card_number(number):
            raise Refusal(Why.NOT_A_CARD_NUMBER, typed=number)
    return numbers


def listed_words(typed: str) -> tuple[str, ...]:
    """Each one once."""
    return tuple(dict.fromkeys(plain_digits(word) for word in re.split(r"[\s,;/]+", typed) if word))


def is_card_number(text: str) -> bool:
    return re.fullmatch(r"[0-9]{4}", text) is not None
