"""Campaigns in the admin: to be read and learned from, never changed. No page has a table's key or log."""

from companion.campaigns.admin import campaigns

__all__ = ["campaigns"]
