"""The rulebook's two reward tables."""

from dataclasses import dataclass

from companion.irongate.rules.pieces import Difficulty


@dataclass(frozen=True)
class Reward:
    player: str
    common: int = 0
    rare: int = 0


def for_action(difficulty: Difficulty, performer: str, guesser: str) -> tuple[Reward, Reward]:
    match difficulty:
        case Difficulty.EASY:
            return Reward(performer, common=1), Reward(guesser, common=1)
        case Difficulty.MEDIUM:
            return Reward(performer, rare=1), Reward(guesser, common=1)
        case Difficulty.HARD:
            return Reward(performer, rare=1), Reward(guesser, rare=1)


def for_puzzle(solver: str, *, took_clue: bool) -> Reward:
    return Reward(solver, common=1) if took_clue else Reward(solver, rare=1)
