"""Why a move was not made. The rules give a reason and its details; the interface finds the words."""

from enum import Enum, auto


class Why(Enum):
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    NAME_TAKEN = auto()
    NAME_TOO_LONG = auto()
    NAME_MISSING = auto()
    NO_SUCH_PLAYER = auto()
    LAST_THREE_STAY = auto()

    GAME_IS_OVER = auto()
    GAME_NOT_OVER = auto()
    ANSWER_FIRST = auto()
    ROLL_FIRST = auto()
    LUCKY_FIRST = auto()
    DRAW_FIRST = auto()
    ACTION_FIRST = auto()
    ONLY_TRADING_LEFT = auto()

    DICE_SAY_OTHERWISE = auto()
    DIFFICULTY_MISSING = auto()
    FATE_SAYS_OTHERWISE = auto()
    ALREADY_PERFORMING = auto()
    NOTHING_TO_GUESS = auto()
    OWN_GUESS = auto()
    NO_PUZZLE = auto()
    CLUE_ALREADY_TAKEN = auto()

    OWN_TRADE = auto()
    COMMISSARY_WAS_THE_CHOICE = auto()
    ONE_OR_THREE = auto()
    ONE_COMMON_BUYS_NOTHING = auto()
    THREE_DO_NOT_MATCH = auto()
    THREE_BUY_A_RARE = auto()
    NOT_THE_ROOM_ITEM = auto()
    NO_CAKE_FOR_SALE = auto()

    ALREADY_SKIPPING = auto()
    ALREADY_THERE = auto()
    FREEDOM_NEEDS_A_GATE = auto()
    NO_CHANGE_OF_HAND = auto()
    TOO_MANY_RULES = auto()
    NO_SUCH_RULE = auto()


class Refusal(Exception):
    def __init__(self, why: Why, **details: object) -> None:
        super().__init__(why, details)
        self.why = why
        self.details = details
