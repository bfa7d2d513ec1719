#!/usr/bin/env python
"""The same as the `asylum` command, from a checkout."""

from asylum.cli import main

if __name__ == "__main__":
    main()
