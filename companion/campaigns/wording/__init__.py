"""The words for what the rules say."""
