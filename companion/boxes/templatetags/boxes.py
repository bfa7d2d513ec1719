"""Template filters for the pages about boxes."""

from django import template

from companion.boxes.files.decks import deck_name

register = template.Library()
register.filter(deck_name)
