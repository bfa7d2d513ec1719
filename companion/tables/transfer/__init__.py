"""Taking a table to another installation in one file, whatever the game."""

from companion.tables.transfer.files import MOST_BYTES, Damaged, FileKind
from companion.tables.transfer.moves import SavedMove, saved_moves, table_from
from companion.tables.transfer.replaying import replay

__all__ = ["MOST_BYTES", "Damaged", "FileKind", "SavedMove", "replay", "saved_moves", "table_from"]
