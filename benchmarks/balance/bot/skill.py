"""How often a bot succeeds at what takes wit. These odds are assumptions, not observations of people."""

from dataclasses import dataclass

from companion.irongate.rules.pieces import Difficulty


@dataclass(frozen=True)
class Skill:
    solves_unaided: float
    solves_with_clue: float  # of the puzzles that it could not solve unaided
    easy_is_guessed: float
    medium_is_guessed: float
    hard_is_guessed: float

    def is_guessed(self, difficulty: Difficulty) -> float:
        return {
            Difficulty.EASY: self.easy_is_guessed,
            Difficulty.MEDIUM: self.medium_is_guessed,
            Difficulty.HARD: self.hard_is_guessed,
        }[difficulty]


SKILLS = {
    "weak": Skill(0.30, 0.45, 0.75, 0.50, 0.25),
    "average": Skill(0.50, 0.60, 0.85, 0.65, 0.40),
    "strong": Skill(0.70, 0.75, 0.95, 0.80, 0.55),
}
