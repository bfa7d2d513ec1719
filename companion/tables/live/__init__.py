"""Pushing each change to every screen at the table, as Server-Sent Events."""
