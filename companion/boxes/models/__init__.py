"""What is printed in a box. An empty field means "not known"."""

from companion.boxes.models.cards import (
    Box,
    BoxManager,
    Card,
    CardManager,
    Deck,
    Kind,
    LearnedCard,
    LearnedCardManager,
    Part,
    PartManager,
    Story,
    StoryManager,
    four_digits,
)
from companion.boxes.models.pictures import Picture, Symbol
from companion.boxes.models.rooms import Envelope, Item

__all__ = [
    "Box",
    "BoxManager",
    "Card",
    "CardManager",
    "Deck",
    "Envelope",
    "Item",
    "Kind",
    "LearnedCard",
    "LearnedCardManager",
    "Part",
    "PartManager",
    "Picture",
    "Story",
    "StoryManager",
    "Symbol",
    "four_digits",
]
