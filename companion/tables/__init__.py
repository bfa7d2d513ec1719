"""A group at a table, whatever the game: the move log, undo, joining and live screens."""
