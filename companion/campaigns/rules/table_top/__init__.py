"""What a group keeps track of beside the sheet: envelopes, items, notes and recaps. None of it scores."""
