"""How much a pack may hold. Every game copies its pack into its log, and a phone has to show each card."""

CARD_NUMBERS = range(1, 10_000)
MOST_CARDS_IN_A_DECK = 500
ITEM_COUNTS = range(100)
MOST_ITEMS_AT_A_GATE = 12
MOST_EFFECTS = 4
EFFECT_COUNTS = range(1, 6)

# In characters.
LONGEST_LINE = 60
LONGEST_REMARK = 300
LONGEST_QUESTION = 600
