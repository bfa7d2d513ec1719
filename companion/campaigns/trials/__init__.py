"""Play from here: an author tries a story in a campaign that is thrown away."""
