"""Saving a campaign as one file, and opening such a file."""

from companion.campaigns.saving.campaign_file import open_file, save_file

__all__ = ["open_file", "save_file"]
