"""The games, and what they share."""

from companion.old_paths import keep_old_paths_working

keep_old_paths_working()
