def test_a_short_dialog_does_not_fill_the_screen(tablet):
    """WebKit stretches a dialog that is a grid, unless it is told not to."""
    tablet.tap("New campaign")
    tablet.tap("Start the clock")
    tablet.tap("Hint 1")
    assert tablet.shows("dialog[open]", "Take it").size["height"] < 300
