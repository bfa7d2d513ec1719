"""What is added when the app holds the cards: decks, hands, seats, and who may see and do what.

The turn itself is still decided by the `referee`, one folder up. `decide` here checks who is asking, lets the
referee speak, and has the `dealer` move the cards that its facts call for.
"""
