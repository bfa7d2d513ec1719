"""A whole box as one `.asylumbox` file, or as a folder written by hand. docs/asylumbox.md has both."""

from companion.boxes.sealed.folders import read_folder
from companion.boxes.sealed.limits import FOR_THE_ADMIN, Limits, OverLimit
from companion.boxes.sealed.sealing import CONTENT_TYPE, ENDING, seal, unseal

__all__ = ["CONTENT_TYPE", "ENDING", "FOR_THE_ADMIN", "Limits", "OverLimit", "read_folder", "seal", "unseal"]
