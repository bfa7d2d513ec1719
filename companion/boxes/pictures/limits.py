"""How large a picture may be, and how many a box may have."""

MEGABYTE = 1024 * 1024
MOST_BYTES = 2 * MEGABYTE
LONGEST_SIDE = 4096  # in pixels: a browser needs four bytes for each
LONGEST_DESCRIPTION = 2000
MOST_IN_A_BOX = 500
MOST_BYTES_IN_A_BOX = 60 * MEGABYTE
