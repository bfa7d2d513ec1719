"""A whole box as one `.asylumbox` file, or as a folder written by hand. docs/asylumbox.md has both."""

from companion.boxes.sealed.folders import read_folder
from companion.boxes.sealed.limits import FOR_THE_ADMIN, Limits
from companion.boxes.sealed.sealing import CONTENT_TYPE, ENDING, seal, unseal

__all__ = ["CONTENT_TYPE", "ENDING", "FOR_THE_ADMIN", "Limits", "read_folder", "seal", "unseal"]
