"""The pages that the admin has besides its lists and forms, one to a module."""
