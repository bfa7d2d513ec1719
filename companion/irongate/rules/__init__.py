"""The rulebook of Escape from Iron Gate, as pure functions. The time and the dice are passed in.

`decide` turns a move into facts or a refusal, `evolve` folds facts into the state, and `view` says what
the table sees. `referee` has the turn, and `dealt` adds the cards, for a game that is played without the
box. `commissary` and `advisor` need no game: they judge any items in any area.
"""
