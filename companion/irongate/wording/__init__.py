"""The words for what the rules report."""
