"""The rulebook of Escape from the Asylum, as pure functions over frozen dataclasses.

`decide` turns a move into facts or a refusal, `evolve` folds a fact into the state, and `view` says what
the players may see. The time and the box are passed in; nothing here knows the web or a database.
"""
