"""`make bench`: real HTTP against the production server. docs/speed.md has the method and the figures."""
