"""Print and play: a box as pages to cut out."""
