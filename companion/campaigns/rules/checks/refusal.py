"""Why a move was not made. The rules give a reason and its details; the interface finds the words."""

from enum import Enum, auto


class Why(Enum):
    NOT_FOUR_DIGITS = auto()
    NOT_A_CARD_NUMBER = auto()
    NOT_STARTED = auto()
    STORY_IS_OVER = auto()
    STORY_STILL_RUNNING = auto()
    STORY_OUT_OF_ORDER = auto()
    NO_SUCH_STORY = auto()
    NO_STORY_LEFT = auto()
    NO_SUCH_SHEET = auto()
    PAUSED = auto()
    RETRACE_FIRST = auto()
    NO_QUESTION = auto()
    NOTHING_TO_OVERRULE = auto()
    NO_VERDICT_ON_CODE = auto()
    APP_IS_THE_BOX = auto()
    CHOOSE_FIRST = auto()
    NO_PUZZLE_AHEAD = auto()
    ALREADY_REPLACED = auto()
    NOT_IN_SUPPLEMENTARY_DECK = auto()
    SUPPLEMENTARY_DECK_USED_UP = auto()
    NOT_REPLACED = auto()
    NO_CHOICE_KNOWN = auto()
    NOT_AN_EARLIER_CARD = auto()
    NOT_REPLACED_IN_THIS_STORY = auto()
    NOT_A_TIME = auto()
    NO_TIME_PASSED = auto()
    END_IN_THE_FUTURE = auto()
    VERY_LONG = auto()
    NOT_YET = auto()
    PAUSED_THROUGHOUT = auto()
    HINTS_SKIPPED = auto()
    PAPER_SHEET_STAYS_SHUT = auto()
    NO_SUCH_MARK = auto()
    NOT_LISTED = auto()
    NO_HINT_TO_REREAD = auto()
    NO_SUCH_BOOKMARK = auto()
    NO_SUCH_PART = auto()
    DECK_IS_FULL = auto()
    BEGINS_A_STORY = auto()
    NO_SUCH_LOCK = auto()
    NOT_FOR_A_LOCK = auto()
    REWRITTEN = auto()


class Refusal(Exception):
    def __init__(self, why: Why, **details: object) -> None:
        super().__init__(why, details)
        self.why = why
        self.details = details


class Overtaken(Exception):
    """What others have done leaves a tap's meaning in doubt. Only its sender can say if it counts."""
