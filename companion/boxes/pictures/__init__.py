"""Pictures: telling what a file is, keeping it in its box, and sending it so that it can do nothing."""
