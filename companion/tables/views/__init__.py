"""The pages and answers that every game's table has. Each view is given its game by the URL configuration."""
