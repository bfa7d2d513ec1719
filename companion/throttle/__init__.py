"""Limits on how often anything may be tried: signing in, joining, beginning a game."""
