"""The `asylum` command, with dice and decks that fall the same way on every run."""

import random
import secrets  # noqa: F401  (imported first, so that keys and tokens keep the system's randomness)

chance = random.Random(8)
random.SystemRandom = lambda: chance

if __name__ == "__main__":
    from asylum.cli import main

    main()
