"""Playing Escape from Iron Gate."""
