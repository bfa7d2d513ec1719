"""Lending a box to the next group, and playing one that was lent."""
