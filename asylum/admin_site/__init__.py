"""Django's admin under our name: its first page, its sign-in and its first account."""
