"""`make dev`: the real server, with reloading, debug pages and demo campaigns."""
