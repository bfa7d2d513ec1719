"""The time sheet: its clock, hints, corrections and score."""
