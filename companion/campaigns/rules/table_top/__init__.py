"""What a group keeps track of beside the sheet: envelopes, portable items and notes. None of it scores."""
