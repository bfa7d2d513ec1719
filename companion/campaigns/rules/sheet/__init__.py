"""The time sheet: its clock, marks, hints, corrections and score."""
