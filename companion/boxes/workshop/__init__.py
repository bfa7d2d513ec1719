"""The workshop: a story as a map, with its cards edited beside it."""
