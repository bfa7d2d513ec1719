"""What the move log asks of the rules: about an undo, a stale screen, or facts from a file."""
