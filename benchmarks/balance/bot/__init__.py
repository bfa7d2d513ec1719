"""A simple player of dealt games. It keeps no memory, and knows only what its seat's view shows.

    viewer = Viewer(next_player(dealt_view(game, Viewer())))
    move = next_move(dealt_view(game, viewer), chance)

No view shows the Commissary's stock. If a move is refused as SOLD_OUT, ask again with `sold_out=True`.
"""

from benchmarks.balance.bot.skill import SKILLS, Skill
from benchmarks.balance.bot.turn import next_move, next_player

__all__ = ["SKILLS", "Skill", "next_move", "next_player"]
