"""Playing Escape from the Asylum."""
