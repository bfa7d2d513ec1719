"""The rulebook of Escape from the Asylum, as pure functions over frozen dataclasses.

`decide` turns one of the `moves` into `facts` or a refusal, `evolve` folds a fact into the `state`, and
`view` says what the players may see. The time and the box are passed in; nothing here knows the web or a
database.

The rules themselves are in `cards`, `sheet` and `table_top`, and the conditions that they share in `checks`.
`log` has what undo, stale screens and saved files mean for them, and `late` the taps that waited.
"""
