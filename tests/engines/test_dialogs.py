def test_a_short_dialog_does_not_fill_the_screen(tablet):
    """WebKit stretches a dialog that is a grid, unless it is told not to."""
    tablet.tap("New campaign")
    tablet.tap("Start the clock")
    tablet.tap("We’re choosing")
    tablet.tap("Add a word")
    assert tablet.shows("dialog[open]", "A word for this choice").size["height"] < 400
